import pytest
import yaml
from support import DATA, Site

LABELLED = yaml.safe_load((DATA / "senses.yml").read_text("utf-8"))
CASES = [
    (entry["term"], verdict, sentence)
    for entry in LABELLED
    for verdict in ("links", "leaves")
    for sentence in entry.get(verdict, ())
]
GERMAN = {"name": "material", "font": False, "language": "de"}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("senses"))
    site.configure(theme="mkdocs")
    site.terms(*({key: entry[key] for key in entry.keys() - {"links", "leaves"}} for entry in LABELLED))
    for number, (_, _, sentence) in enumerate(CASES):
        site.write(f"docs/{number}.md", f"# Page\n\n{sentence}")
    return site.build()


@pytest.mark.parametrize(("term", "verdict", "sentence"), CASES)
def test_labelled_sentences(book, term, verdict, sentence):
    number = CASES.index((term, verdict, sentence))
    [entry] = [
        each for each in book.published().values() if term in (each["term"], f"{each['term']} ({each['abbreviation']})")
    ]
    is_linked = any(link.endswith(f"-> {entry['id']}") for link in book.links(str(number)))
    is_counted = any(use["page"] == f"{number}.md" for use in entry["used_in"])
    assert (is_linked, is_counted) == (verdict == "links",) * 2


def test_the_author_overrules_the_context(site):
    site.terms("Rank", {"term": "Patch (image)", "chapters": "a.md"}, {"term": "Head (attention)", "scope": "a.md"})
    site.write("docs/index.md", "We cannot [[rank]] a [[patch]].").write("docs/a.md", "A patch and a head.").build()
    assert site.links() == ["rank -> rank", "patch -> patch-image"]
    assert site.links("a") == ["patch -> patch-image", "head -> head-attention"]


def test_a_site_can_link_every_name(site):
    senses = [{"term": f"Port ({sense})", "definition": f"Of {sense}."} for sense in ("ships", "sockets")]
    site.configure({"autolink_context": False}).terms("Rank", "Patch (image)", *senses)
    site.write("docs/index.md", "We cannot rank a patch, nor a port for ships.")
    assert site.build().links() == ["rank -> rank", "patch -> patch-image"]


def test_rules_for_english_stay_out_of_other_languages(site):
    site.configure(theme=GERMAN).terms("Note", "Hut", "Gas", "Reis")
    site.write("docs/index.md", "Er will Note eins. In Gas. Rei ist kein Wort.")
    assert site.build().links() == ["Note -> note", "Gas -> gas"]


@pytest.mark.parametrize(
    ("language", "names", "text", "linked"),
    [
        ("de", ["Dichtung", "Absoluter Pfad", "Leiter"], "Dichtungen leiten zum absoluten Pfad.", ["Dichtungen", "absoluten Pfad"]),
        ("es", ["Caso", "Ruta absoluta", "Luz"], "La casa, las rutas absolutas y las luces.", ["rutas absolutas", "luces"]),
        ("fr", ["Réseau", "Port", "Cours"], "Porter les réseaux dans la cour.", ["réseaux"]),
        ("ru", ["Память"], "Объём памяти.", ["памяти"]),
        ("tr", ["İşlik", "Isı", "Işık"], "İş yok. İşlikler, ISIYI ve ışığı.", ["İşlikler", "ISIYI", "ışığı"]),
    ],
)  # fmt: skip
def test_inflections_of_the_sites_language(site, language, names, text, linked):
    site.configure(theme=GERMAN | {"language": language}).terms(*names).write("docs/index.md", text)
    assert [link.partition(" ->")[0] for link in site.build().links()] == linked


def test_a_long_name_in_another_case_is_the_same_name(site):
    site.configure(theme=GERMAN | {"language": "pl"}).terms(
        {"term": "Wielka Rada Miejska", "abbreviation": "WRM", "id": "r"}
    )
    site.write("docs/index.md", "Do Wielkiej Rady Miejskiej (WRM).\n\n## Dalej\n\nWRM radzi.")
    site.write("docs/a.md", "Wielka Rada Morska (WRM) radzi.").build()
    assert site.links()[-1] == "WRM -> r"
    assert site.links("a") == []


def test_an_untranslated_chapter_is_read_in_its_own_language(site):
    languages = [{"locale": "en", "name": "English", "default": True}, {"locale": "de", "name": "Deutsch"}]
    site.configure(plugins=["glossgen", {"i18n": {"languages": languages}}])
    site.terms(
        "Path",
        "Rank",
        {"term": "Absolute path", "translations": {"de": {"term": "Absoluter Pfad"}}},
        {"term": "Poison", "translations": {"de": {"term": "Gift"}}},
    )
    site.write("docs/index.md", "An absolute path is a gift. We cannot rank it.")
    site.write("docs/a.md", "Poison.").write("docs/a.de.md", "Gifte.").build()
    assert site.links("de") == ["absolute path -> absolute-path"]
    assert site.links("de/a") == ["Gifte -> poison"]


def test_why_says_what_became_of_each_place(site):
    site.terms("Rank", "Low rank", "LoRA", {"term": "Head", "scope": "other/*"})
    lines = [
        "# Rank",
        "We cannot rank it.",
        "The rank is two.",
        "A rank again.",
        "`rank`",
        "A low rank.",
        "A rank-one lora head.",
    ]
    site.write("docs/index.md", "\n\n".join(lines))
    said = site.run("why", "rank", "docs/index.md").stdout.splitlines()
    assert said[2:4] == [
        "docs/index.md:3:11: 'rank': not linked, since it is a verb here, and the entry defines a noun. A [[reference]] always links.",
        "  We cannot rank it.",
    ]
    expected = ["heading", "verb", "linked to 'rank'", "already linked", "in code", "linked to 'low-rank'", "compound"]
    assert all(words in line for words, line in zip(expected, said[::2], strict=True))
    assert site.run("why", "rank", "index.md:5").stdout.splitlines() == said[4:6]
    assert "only as 'LoRA'" in site.run("why", "lora", "index.md").stdout
    assert "outside the 'scope'" in site.run("why", "head", "index.md").stdout
    assert "no term has this name" in site.run("why", "two", "index.md").stdout
    assert site.run("why", "absent", "index.md").returncode == 1
    assert "Did you mean" in site.run("why", "rank", "indx.md").stderr
