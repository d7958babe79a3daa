"""A move keeps all that the page had, or writes nothing."""

import re
import tomllib
from textwrap import dedent

import pytest
from support import DATA, EXTENSIONS, text_of

from glossgen.exchange import extraction, formats
from glossgen.exchange.origin import Origin
from glossgen.exchange.records import columns
from glossgen.findings import Place

THREE = "## Anvil\n\nA block.\n\n## Bit\n\n{}\n\n## Clamp\n\nIt holds.\n"


def moved(site, text, page="docs/glossary.md", url="glossary"):
    done = site.write(page, text).run("import", page, "--replace")
    assert done.returncode == 0, done.stdout + done.stderr
    site.report = done.stdout
    return site.build().published(url)


def sample(name):
    return (DATA / "losses" / name).read_text("utf-8")


def refused(site, text):
    settings = site.read("mkdocs.yml")
    done = site.write("docs/glossary.md", text).run("import", "docs/glossary.md", "--replace")
    assert (done.returncode, site.read("docs/glossary.md"), site.read("mkdocs.yml")) == (1, text, settings)
    assert not (site.root / "terms").exists()
    return done.stdout


def below_the_entries(site, url="glossary"):
    return " ".join(map(text_of, site.page(url).select_one(".glossgen").find_next_siblings())).strip()


SIX = ["bisque", "frit", "grog", "kiln", "slip", "wedging"]
SAMPLES = {
    "introduction.md": (["cache", "queue", "stack"], {}),
    "numbered-headings.md": (["bisque", "grog", "kiln", "slip"], {"kiln": {"term": "Kiln", "former_ids": ["31-kiln"]}}),
    "table-and-list-after-last-term.md": (SIX, {"frit": {"definition": "Glass that was melted, cooled and ground for a glaze."}}),
    "link-list-in-introduction.md": (["kiln"], {}),
    "scope-column.md": (["grog", "kiln", "slip"], {"kiln": {"scope": [], "fields": {"Scope": "Firing"}}}),
    "rules-between-sections.md": (["cone", "frit", "grog", "kiln", "slip"], {"frit": {"category": ["Glazing"]}}),
    "one-heading-off-level.md": (SIX, {"kiln": {"category": []}}),
    "nested-bullets.md": (
        ["celadon", "earthenware", "glaze", "pottery", "stoneware", "tenmoku", "terracotta"],
        {"terracotta": {"broader": ["earthenware"]}, "stoneware": {"broader": ["pottery"]}, "glaze": {"broader": []}},
    ),
    "dash-abbreviation-heading.md": (
        ["kiln", "loi-loss-on-ignition", "potters-wheel-pw-or-throwing-wheel", "slip"],
        {"loi-loss-on-ignition": {"term": "Loss On Ignition", "abbreviation": "LOI"},
         "potters-wheel-pw-or-throwing-wheel": {"term": "Potter's wheel", "abbreviation": "PW", "aliases": ["throwing wheel"]}},
    ),
}  # fmt: skip
WHAT_STAYS = {
    "introduction.md": "# Glossary\n\nIntro[^n].\n\n```\n[x]: keep-me\na\n\n\nb\n```\n\n<!-- glossgen: entries -->\n\n[^n]: One.\n\n    PARATWO.\n",
    "rules-between-sections.md": "# Glossary\n\nWords that we use in the studio.\n\n<!-- glossgen: entries -->\n\n## Questions\n\nAsk the technician.\n",
    "one-heading-off-level.md": "# Studio words\n\nAsk the technician if a word is missing from this page.\n",
    "link-list-in-introduction.md": sample("link-list-in-introduction.md").partition("\n**kiln")[0],
    "table-and-list-after-last-term.md": "# Glossary\n\n<!-- glossgen: entries -->\n\n## Labels" + sample("table-and-list-after-last-term.md").partition("## Labels")[2],
}  # fmt: skip


@pytest.mark.parametrize("name", SAMPLES)
def test_samples(site, name):
    ids, values = SAMPLES[name]
    terms = moved(site, sample(name))
    assert sorted(terms) == ids
    assert {id: {key: terms[id][key] for key in keys} for id, keys in values.items()} == values
    assert "0 to look at" in site.report
    if name in WHAT_STAYS:
        assert site.read("docs/glossary.md") == WHAT_STAYS[name]


def test_a_rich_page(site):
    text = sample("rich-page.md")
    assert sorted(moved(site.write("docs/img/a.png", "x"), text)) == ["cache", "heap", "queue", "stack", "trie"]
    rest = site.read("docs/glossary.md")
    assert rest.startswith(text.partition("## Cache")[0])
    assert all(words in rest for words in ("UNUSED", "ORPHANNOTE", "PARATWO"))
    assert site.read("terms/cache.yml").startswith("# reviewer: check this figure\n")
    page = site.page("glossary")
    assert all(word in page.text for word in ("WARNTEXT", "HEAPCAPTION", "SECONDPARA", "LAZYLINE", "Use channels"))
    assert [(img["alt"], img.get("width")) for img in page.select("img")] == [
        ("pic", None), ("diagram", "300"), ("heap", None), ("stackpic", "40"),
    ]  # fmt: skip
    assert page.find("a", string="the RFC")["title"] == "RFC TITLE"
    assert page.select_one(".glossgen-entry abbr")["title"] == "Hyper Text Markup Language"
    assert below_the_entries(site).startswith("Last updated by the docs team.")


@pytest.mark.parametrize(
    ("definition", "words"),
    [
        ('Watch it.\n\n<iframe src="https://a.example/v"></iframe>', "glossary.md:9: The markup '<iframe'"),
        ('Read:\n\n--8<-- "part.txt"', "These words are in no term file: included words"),
        ("It is {{ size }} long.", "These words are in no term file: enormous"),
    ],
)
def test_what_a_definition_cannot_show_refuses_the_move(site, definition, words):
    extensions = [*EXTENSIONS, "pymdownx.snippets"]
    site.configure(plugins=["macros"], markdown_extensions=extensions, extra={"size": "enormous"})
    assert words in refused(site.write("part.txt", "Included words."), THREE.format(definition))


def test_without_replace_a_loss_is_named_and_the_terms_build(site):
    site.write(
        "old.md", "Opening words.\n\n" + THREE.format('Watch it.\n\n<video src="v.mp4"></video> [gone](gone.md)')
    )
    report = site.run("import", "old.md").stdout
    assert all(words in report for words in ("old.md:1: Not imported", "'<video'", "'gone.md' leads to no entry"))
    assert "# A link here led to gone.md" in site.read("terms/bit.yml")
    assert sorted(site.build().published()) == ["anvil", "bit", "clamp"]


def test_words_that_a_reader_drops_are_named_in_other_formats_too(site):
    site.write("a.tex", "\\newglossaryentry{kiln}{name=kiln,description={An oven}}\n\nAsk the technician\n")
    assert "a.tex:3: These words are in no term file: ask the technician" in site.run("import", "a.tex").stdout


def test_a_glossary_that_would_not_be_published_refuses_the_move(site):
    site.configure({"enabled": False})
    assert "would not be among the plugins that run" in refused(site, THREE.format("A tip."))


def test_a_site_whose_plugins_are_not_installed_still_moves(site):
    site.configure(plugins=["not-installed"], markdown_extensions=["not_installed", "footnotes"])
    site.write("docs/glossary.md", THREE.format("A tip.[^1]") + "\n[^1]: Sharp.\n")
    assert site.run("import", "docs/glossary.md", "--replace").returncode == 0
    assert "[^1]: Sharp." in site.read("terms/bit.yml")


def test_links_lead_where_they_led(site):
    site.write("docs/ref/steel.md", "# Steel\n\n## Grades").write("docs/other-glossary.md", "# Other\n\n## Anvil")
    links = "[a](steel.md#grades) [b](../steel/) [c](../other-glossary.md#anvil) [d](#use) [e](#anvil 'Heavy') [f](words.md#clamp)"
    moved(site, "# Words\n\n## How to use {#use}\n\nRead.\n\n" + THREE.format(links), "docs/ref/words.md", "ref/words")
    entry = site.page("ref/words").select_one("#bit").find_parent()
    assert [a["href"] for a in entry.p.select("a")] == [
        "../../ref/steel/#grades", "../../ref/steel/", "../../other-glossary/#anvil", "#use", "#anvil", "#clamp",
    ]  # fmt: skip


def test_html_in_a_definition_becomes_markdown(site):
    html = (
        '<div class="box">\n    <p>A <code class="x">tip</code>.</p>\n    <ul><li>hard</li><li>soft</li></ul>\n</div>'
    )
    assert moved(site, THREE.format(html))["bit"]["definition"].split() == "A <code>tip</code>. - hard - soft".split()


@pytest.mark.parametrize(
    "closing",
    [
        "---\n\nKept by the smiths.",
        "## Further reading\n\n- [Forges](https://a.example/) - A book",
        "## Credits\n\nKept by the smiths.",
    ],
)
@pytest.mark.parametrize("entries", [THREE.format("A tip."), "**Anvil** — A block.\n\n**Bit** — A tip.\n\n**Clamp** — It holds.\n"])  # fmt: skip
def test_a_closing_note_stays_below_the_entries(site, entries, closing):
    terms = moved(site, f"# Words\n\n{entries}\n{closing}\n")
    assert [term["definition"] for term in terms.values()] == ["A block.", "A tip.", "It holds."]
    assert closing.split()[-1] in below_the_entries(site)


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_the_contents_list_a_closing_heading_last(site, engine):
    site.terms("Anvil").write(
        "docs/glossary.md", "# Words\n\n## Use\n\n<!-- glossgen: entries -->\n\n## Credits\n\nUs."
    )
    contents = site.build_on(engine).soup("glossary").select_one(".md-sidebar--secondary")
    titles = [text_of(link) for link in contents.select("a")]
    assert (titles[:2], titles[-1], below_the_entries(site)) == (["Use", "A"], "Credits", "Credits Us.")


def test_the_marker_for_entries_belongs_on_the_glossarys_page(site):
    site.terms("Anvil").write("docs/index.md", "<!-- glossgen: entries -->")
    assert [finding.code for finding in site.check()] == ["bad-marker"]


def test_a_page_shows_its_entries_from_a_glossary_that_is_elsewhere(site):
    moved(site.terms("Drill"), "# Words\n\n" + THREE.format("A tip."), "docs/words.md")
    page = site.page("words")
    assert (bool(page.select_one("#bit")), "A tip." in page.text) == (True, True)


def test_an_included_glossary_keeps_its_introduction_and_its_address(site):
    site.configure(markdown_extensions=["pymdownx.snippets"]).write(
        "docs/words.md", '# Words\n\n--8<-- "parts/all.md"\n'
    )
    site.write("parts/all.md", "Read on.\n\n" + THREE.format("A tip."))
    assert site.run("import", "parts/all.md", "--replace").returncode == 0
    assert site.spawn("build", "--strict", program="mkdocs").returncode == 0
    assert all(words in site.page("words").text for words in ("Read on.", "A tip."))


def test_a_file_of_abbreviations_stays_included_for_its_links(site):
    site.configure(markdown_extensions=["abbr", {"pymdownx.snippets": {"auto_append": ["all.md"]}}])
    site.write("all.md", "*[CPU]: It computes.\n*[RAM]: It remembers.\n\n[ap]: https://a.example/\n")
    assert site.run("import", "all.md", "--replace").returncode == 0
    assert (site.read("all.md"), "all.md" in site.read("mkdocs.yml")) == ("[ap]: https://a.example/\n", True)


def test_folds_as_entries(site):
    text = "".join(f'??? info "{name}"\n    Of {name}.\n\n' for name in ("Anvil", "Bit", "Clamp"))
    assert moved(site, f"# Words\n\n## Tools\n\n{text}")["bit"]["definition"] == "Of Bit."


@pytest.mark.parametrize("pointer", ["A synonym for [anvil](#anvil).", "Another name for an anvil.", "Same as Anvil"])
def test_a_synonym_is_a_pointer(site, pointer):
    assert moved(site, THREE.format(pointer))["bit"]["see"] == "anvil"


def test_the_report_shows_the_first_and_last_names(site):
    moved(site, "".join(f"## {letter}word\n\nText.\n\n" for letter in "ABCDEFGHIJKL"))
    assert "Names: Aword; Bword; Cword; Dword; Eword; …; Hword; Iword; Jword; Kword; Lword\n" in site.report


BULLETS = "- **Anvil**: A block.\n- **Bit**: A tip.\n{}\n- **Clamp**: It holds.\n"


@pytest.mark.parametrize(
    ("text", "definition"),
    [
        (BULLETS.format("\n```\nbit:\n  size: 6\n```\n"), "A tip.\n\n```\nbit:\n  size: 6\n```"),
        (BULLETS.format("\n!!! warning\n    Sharp.\n"), "A tip.\n\n!!! warning\n    Sharp."),
        (THREE.format("    for x in y:\n        cut(x)\n\nA tip."), "~~~~\nfor x in y:\n    cut(x)\n~~~~\n\nA tip."),
        (THREE.format(": A tip.\n\n    Sharp."), "A tip.\n\nSharp."),
        (THREE.format("From 5$/10$ a month."), "From 5\\$/10\\$ a month."),
        (THREE.format("A tip. See [the safety rules](index.md)."), "A tip. See [the safety rules](index.md)."),
        (THREE.format("<ul><li><s>not</s> soft</li></ul>"), "- <s>not</s> soft"),
        ("<dl><dt>Anvil</dt><dd>A block.</dd><dt>Bit</dt><dd>Size 2*3*4.</dd></dl>", "Size 2\\*3\\*4."),
        ("## A\n\n- Anvil - A block.\n- Bit - A tip.\n- [Card - Karta](https://a.example/) - A permit.\n", "A tip."),
        ("## Hard\n\n- **Bit**: A tip.\n\nAll of these are sharp.\n\n## Soft\n\n- **Clay**: Earth.\n", "A tip."),
        ("| Term | Definition |\n|-|-|\n| Bit | A tip. {: .wide } |\n", "A tip."),
    ],
)
def test_a_definition_keeps_its_form(site, text, definition):
    site.configure(markdown_extensions=["admonition", "attr_list", "def_list"])
    assert moved(site, text)["bit"]["definition"] == definition


def test_merged_cells_refuse_the_move(site):
    table = '<table><tr><td rowspan="2">a</td><td>b</td></tr><tr><td>c</td></tr></table>'
    assert "The markup '<table'" in refused(site, THREE.format(table))


def test_a_page_of_two_shapes_is_refused_and_not_half_moved(site):
    listed = "".join(f"{name}\n:   Text.\n\n" for name in ("Anvil", "Bit", "Clamp", "Drill", "Edge", "File", "Gauge"))
    headed = "".join(f"### {name}\n\nText.\n\n" for name in ("Heat", "Iron", "Jig", "Kiln", "Lathe"))
    assert "may be entries too" in refused(site, f"## Tools\n\n{listed}## More\n\n{headed}")


def test_names_lose_their_markup_on_a_site_that_cannot_show_it(site):
    site.configure(markdown_extensions=["pymdownx.tilde"])
    terms = moved(site, "## Anvil {#iron}\n\nA block.\n\n## H~2~O\n\nWater.\n\n## Developer glossary\n\nElsewhere.\n")
    assert [term["term"] for term in terms.values()] == ["Anvil", "H2O"]


def test_the_reader_that_contributing_shows_cannot_lose_text_in_silence(site, monkeypatch):
    guide = (DATA.parents[1] / "CONTRIBUTING.md").read_text("utf-8")
    code = dedent(re.search(r"```python\n( +def read_toml.*?) +```", guide, re.S)[1])
    names = {"tomllib": tomllib, "Place": Place, "Origin": Origin, **vars(extraction), **vars(columns)}
    exec(code.replace(".read(rows,", ".read(rows[:-1],"), names)
    monkeypatch.setitem(formats.FORMATS, "toml", formats.Format(read=names["read_toml"], read_from=(".toml",)))
    monkeypatch.setitem(formats.READERS, "toml", names["read_toml"])
    site.write("a.toml", 'terms = [{term = "Kiln", definition = "Hot."}, {term = "Slip", definition = "Runny clay."}]')
    assert "These words are in no term file: slip runny clay" in site.run("import", "a.toml").stdout
    assert list(site.build().published()) == ["kiln"]
