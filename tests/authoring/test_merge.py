import json
import re
import shlex

import pytest
import yaml
from support import text_of


def files(site):
    return {path: path.read_bytes() for folder in ("terms", "docs") for path in (site.root / folder).rglob("*.*")}


def merged(site, old, kept):
    done = site.run("merge", old, kept)
    assert done.returncode == 0, done.stderr
    return done.stdout


def entries(site):
    return {entry["term"]: entry for entry in yaml.safe_load(site.read("terms/all.yml"))}


def test_the_kept_file_gains_the_names_the_anchor_and_the_lists(site):
    site.write("terms/kiln.yml", "term: Kiln  # ours\r\ndefinition: |\r\n  An oven.\r\nsee_also: [clay, fire-box]\r\n")
    site.write(
        "terms/fire-box.yml",
        "# By the guild.\nterm: Firing chamber (FC)\ndefinition: |\n  A hot room.\n\n  Of brick.\n"
        "see_also: [Kiln, Clay, glaze]  # checked\ncategory: Tools\nformer_ids: [box]\n",
    )
    site.terms("Clay", "Glaze")
    before = files(site)
    assert "Would delete terms/fire-box.yml" in site.run("merge", "fire-box", "kiln", "--dry-run").stdout
    assert files(site) == before
    assert merged(site, "fire-box", "kiln").splitlines() == [
        "Changed terms/kiln.yml",
        "Deleted terms/fire-box.yml",
        "The entry kiln is now 'Kiln', also called Firing chamber, FC.",
        "Also joined, and worth a look: see_also, category.",
        "Left as a comment below the entry: definition.",
        "Its names all link in one way now. 'glossgen diff HEAD' shows the links that changed.",
    ]
    assert (site.root / "terms/kiln.yml").read_bytes().decode().split("\r\n") == [
        *("term: Kiln  # ours", "definition: |", "  An oven.", "see_also: [clay, glaze]"),
        *("aliases: [Firing chamber, FC]", "category: [Tools]", "former_ids: [box, fire-box]"),
        *("# Merged from 'Firing chamber':", "# definition: |", "#   A hot room.", "#", "#   Of brick."),
        *("# By the guild.", "# checked", ""),
    ]
    assert len(site.build().page("glossary").select("#fire-box, #box, #kiln")) == 3


def test_every_reference_keeps_its_words(site):
    site.configure({"autolink": "off"})
    site.terms(
        {"term": "Document object model", "id": "dom"},
        {"term": "Potter's tree (web)", "id": "tree-2", "aliases": ["DOM", "tree"], "former_ids": ["tree-1"]},
        {"term": "Node", "definition": "Part of the [[tree-2]]: see [it](#tree-2).", "see_also": ["tree-2", "dom"]},
    )
    written = [
        *("[[tree-2]]", "[[tree-1]]", "[[tree-2|it]]", "[[Potter's\ntree (web)]]", "[[trees]]", "[[dom]]"),
        *("[a](glossary/index.md#tree-2)", "`[[tree-2]]`", "\n\n| a |\n|-|\n| [[tree-2]] |\n\n"),
    ]
    site.write("docs/index.md", " ".join(written))
    before = text_of(site.build().page()), text_of(site.page("glossary").select_one("#node").parent.p)
    merged(site, "tree-2", "dom")
    assert (text_of(site.build().page()), text_of(site.page("glossary").select_one("#node").parent.p)) == before
    assert [link.rpartition(" ")[2] for link in site.links()] == ["dom"] * 8
    assert "[[trees]] [[dom|Document object model]] [a](glossary/index.md#dom) `[[tree-2]]`" in site.read(
        "docs/index.md"
    )
    assert entries(site)["Node"]["see_also"] == ["dom"]


def test_a_marker_shows_the_kept_entry(site):
    site.terms({"term": "Kiln", "definition": "An oven."}, {"term": "Oven (clay)", "id": "oven"})
    site.write("docs/index.md", "<!-- glossgen: term Oven (clay) -->\n\n<!-- glossgen: term oven -->\n")
    merged(site, "oven", "kiln")
    assert text_of(site.build().page()).count("An oven.") == 2


@pytest.mark.parametrize(
    ("kept", "old", "expected"),
    [
        ({"needs": "none"}, {"needs": ["clay"]}, {"needs": ["clay"]}),
        ({"needs": ["clay"]}, {"needs": "none"}, {"needs": ["clay"]}),
        ({"needs": ["oven"]}, {"broader": ["kiln"], "contrast": "Kiln"}, {}),
        ({}, {"chapters": "none"}, {}),
        ({"chapters": "none"}, {"chapters": "index.md"}, {"chapters": ["index.md"]}),
        ({}, {"scope": "a.md"}, {}),
        ({"scope": "a.md"}, {"scope": "index.md"}, {"scope": ["a.md", "index.md"]}),
        ({}, {"avoid": ["kiln", "stove"]}, {"avoid": ["stove"]}),
        ({}, {"status": "deprecated", "see": "kiln"}, {}),
        ({}, {"status": "draft", "summary": "Hot.", "display": "*Oven*", "sort_as": "O", "link": "https://a.example/"}, {}),
        ({"fields": {"Heat": "High"}}, {"fields": {"heat": "Low", "Fuel": "[[oven]] gas"}}, {"fields": {"Heat": "High", "Fuel": "[[kiln|oven]] gas"}}),
    ],
)  # fmt: skip
def test_what_is_joined(site, kept, old, expected):
    site.write("docs/a.md", "Text.").terms({"term": "Kiln", **kept}, {"term": "Oven", **old}, "Clay")
    merged(site, "oven", "kiln")
    always = {"term": "Kiln", "definition": "Filler.", "aliases": ["Oven"], "former_ids": ["oven"]}
    assert entries(site)["Kiln"] == always | expected
    assert site.check() == []


def test_a_pointer_that_is_kept_takes_the_definition(site):
    site.terms({"term": "Kiln", "see": "Oven"}, {"term": "Oven", "definition": "A hot room.", "source": "A book."})
    assert "comment" not in merged(site, "oven", "kiln")
    kiln = site.build().published()["kiln"]
    assert ("A hot room." in json.dumps(kiln), "A book." in json.dumps(kiln), "see" in entries(site)["Kiln"]) == (
        True,
        True,
        False,
    )


def test_an_everyday_name_does_not_start_to_link(site):
    site.terms("Kiln", {"term": "Oven", "autolink": False}).write(
        "docs/index.md", "An oven, two ovens, [[Oven]].\n\n# B\n\nA kiln."
    )
    before = site.build().links()
    merged(site, "oven", "kiln")
    assert (before, site.build().links()) == (["Oven -> oven", "kiln -> kiln"], ["Oven -> kiln", "kiln -> kiln"])


def test_an_everyday_name_does_not_start_to_link_in_a_translation(site):
    site.configure(theme={"name": "material", "font": False, "language": "fr"})
    body = {"term": "Body", "autolink": False, "translations": {"fr": {"term": "Pâte"}}}
    site.terms(body, {"term": "Paste", "translations": {"fr": {"term": "Barbotine"}}})
    merged(site.write("docs/index.md", "La pâte et les pâtes, puis la barbotine."), "Pâte", "Barbotine")
    assert site.build().links() == ["barbotine -> paste"]


@pytest.mark.parametrize(
    "command", [("merge", "slip-clay", "engobe"), ("rename", "slip-clay", "--name", "Liquid clay")]
)
def test_a_special_sense_does_not_start_to_link_in_every_sense(site, command):
    site.terms("Slip (clay)", "Engobe").write("docs/index.md", "A pink slip from the boss.").write(
        "docs/a.md", "[[Slip]]"
    )
    assert site.run(*command).returncode == 0
    assert (site.build().links(), len(site.links("a"))) == ([], 1)


def test_the_old_page_of_a_term_shows_the_kept_one(site):
    merged(
        site.configure({"term_pages": True}).terms("Jar", "Amphora", {"term": "Lid", "see_also": "jar"}),
        "amphora",
        "jar",
    )
    assert text_of(site.build().page("glossary/terms/amphora").h1) == "Jar"
    assert site.page("glossary/terms/lid").select_one("[role=listitem] a")["href"].endswith("/jar/")
    assert site.dead_links() == []


def test_translations_are_joined_and_each_page_keeps_its_language(site):
    languages = [{"locale": "en", "name": "English", "default": True}, {"locale": "fr", "name": "Français"}]
    site.configure(plugins=["search", {"i18n": {"languages": languages}}, "glossgen"])
    kept = {"fr": {"term": "Four", "definition": "Un four."}}
    old = {"fr": {"term": "Étuve", "definition": "Une étuve."}, "de": {"term": "Ofen"}}
    site.terms({"term": "Kiln", "translations": kept}, {"term": "Hot room", "translations": old})
    site.write("docs/index.md", "[[hot-room]]").write("docs/index.fr.md", "[[hot-room]] [[étuves]]")
    assert "worth a look: translations.fr.aliases, translations.de.term" in merged(site, "hot-room", "kiln")
    assert entries(site)["Kiln"]["translations"] == {"fr": kept["fr"] | {"aliases": ["Étuve"]}, "de": old["de"]}
    assert "Une étuve." in site.read("terms/all.yml")
    assert (site.build().links(), site.links("fr")) == (["Hot room -> kiln"], ["Étuve -> kiln", "étuves -> kiln"])


@pytest.mark.parametrize(
    "duplicates",
    [
        {"kiln": "term: Kiln\ndefinition: First.\n", "oven": "term: kiln\ndefinition: Second.\n"},
        {"kiln": "term: Kiln\ndefinition: First.\n", "oven": "term: Oven\naliases: Kiln\ndefinition: Second.\n"},
        {"kiln": "term: Kiln\ndefinition: First.\n", "my list": "- {term: Kiln, definition: Second.}\n- {term: Kiln, definition: Third.}\n"},
        {"all": "[{term: Kiln, definition: First.}, {term: Ash, definition: A.}, {term: Kiln, definition: Second.}, {term: Ash, definition: B.}]"},
        {"kiln": "term: Kiln\ndefinition: First.\n", "kilns": "term: Kilns\ndefinition: Second.\n"},
        {"kiln": "term: Kiln\ndefinition: First.\n", "a-draft": "term: Kilns\ndefinition: Second.\nstatus: draft\n"},
    ],
)  # fmt: skip
def test_the_command_that_a_finding_names_mends_it(site, duplicates):
    for name, text in duplicates.items():
        site.write(f"terms/{name}.yml", text)
    for _ in range(3):
        if named := re.search(r"run '(glossgen merge .*?)'\. If not", site.run("check").stdout):
            merged(site, *shlex.split(named[1])[2:])
    assert "glossgen merge" not in site.run("check").stdout
    assert "First." in json.dumps(site.build().published()["kiln"])
    assert "Second." in "".join(content.decode() for content in files(site).values())


@pytest.mark.parametrize(
    ("terms", "status", "message"),
    [
        ([{"term": "Kiln", "status": "draft"}, "Oven"], 1, "Accept it first"),
        ([{"term": "Kiln", "needs": "clay"}, "Oven", {"term": "Clay", "needs": "oven"}], 1, "'needs' leads in a circle"),
        ([{"term": "Kiln", "aliases": "Oven"}], 2, "one entry already"),
        (["Kiln", "Ovum"], 2, "No term has the id or name 'oven'"),
        (["Kiln", "Oven", "Oven"], 2, "Give one of: terms/all.yml:4:9, terms/all.yml:6:9."),
    ],
)  # fmt: skip
def test_a_refusal_changes_nothing(site, terms, status, message):
    before = files(site.terms(*terms).write("docs/index.md", "[[oven]]"))
    done = site.run("merge", "oven", "kiln")
    assert (done.returncode, files(site)) == (status, before)
    assert message in done.stderr


def test_a_shared_term_is_neither_merged_nor_kept(site):
    site.configure({"terms_dir": ["common", "terms"]}).terms("Kiln").write(
        "common/oven.yml", "term: Oven\ndefinition: d\n"
    )
    for pair in (("oven", "kiln"), ("kiln", "oven")):
        assert "shared glossary in common" in site.run("merge", *pair).stderr


def test_an_interrupted_merge_finishes_when_run_again(site):
    site.terms({"term": "Kiln", "aliases": ["Oven"], "former_ids": ["oven"]}, "Oven")
    merged(site, "oven", "kiln")
    assert list(entries(site).values()) == [
        {"definition": "Filler.", "term": "Kiln", "aliases": ["Oven"], "former_ids": ["oven"]}
    ]


@pytest.mark.parametrize("pair", [("kiln", "glaze-matt"), ("glaze-matt", "kiln")])
@pytest.mark.parametrize(
    "dump",
    [
        json.dumps,
        lambda terms: yaml.safe_dump(terms).rstrip(),
        lambda terms: yaml.safe_dump(terms, default_flow_style=True, width=500),
        lambda terms: yaml.safe_dump({"category": "Pots", "terms": terms}, default_style='"'),
        yaml.safe_dump_all,
    ],
)
def test_any_style_of_file_can_be_merged(site, dump, pair):
    terms = [
        {"term": "Kiln", "definition": "For [[glaze-matt]].", "contrast": "Glaze: matt"},
        {"term": "Glaze: matt", "definition": "Two\n\nparts.\n", "see_also": ["clay"]},
        {"term": "Clay", "definition": "Takes [[glaze-matt]] in a [[kiln]].", "see_also": ["kiln", "glaze-matt"]},
    ]
    merged(site.write("terms/all.yml", dump(terms)), *pair)
    assert set(site.build().published()) == {"clay", pair[1]}
    assert "Takes Glaze: matt in a kiln." in text_of(site.page("glossary"))
