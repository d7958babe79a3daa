"""Each kind of source comes in whole, or is refused."""

import pytest
from support import DATA, WITH_DRAFTS, text_of

THREE = {"kiln", "glaze", "slip"}
SAMPLES = {
    "acronym-colon-heading.md": ({"LOI", "kiln"}, {"LOI": {"term": "Loss on ignition", "abbreviation": "LOI"}}),
    "bold-bullets-full-stop.md": (THREE, {"slip": {"definition": "Runny clay."}}),
    "bold-bullets-triple-dash.md": (THREE, {"kiln": {"definition": "An oven for\nfiring clay.", "category": []}}),
    "plain-bullets-line-break.md": (THREE, {"slip": {"definition": "Runny clay."}}),
    "chinese-alias.md": ({"heat-api", "glaze"}, {"heat-api": {"aliases": ["Heat API"]}, "glaze": {"term": "釉料"}}),
    "dl.html": ({"kiln", "clay"}, {}),
    "dl.md": ({"kiln", "clay"}, {"kiln": {"definition": "An oven for firing [[clay]]."}}),
    "docusaurus.json": ({"loss-on-ignition", "kiln"}, {"loss-on-ignition": {"abbreviation": "LOI", "see_also": ["kiln"]}}),
    "own-keys.json": ({"kiln", "glaze"}, {"kiln": {"see_also": ["glaze"]}}),
    "jekyll-data.yml": ({"kiln", "oven"}, {"oven": {"see": "kiln"}, "kiln": {"fields": {"Url": "<https://example.org/kiln>"}}}),
    "guide-table.md": ({"kiln"}, {"kiln": {"chapters": ["fire.md"]}}),
    "heading-no-space.md": ({"cache", "latency", "warp", "zero"}, {"latency": {"definition": "Time taken."}}),
    "letter-lines.txt": ({"anvil", "awl", "bellows", "bit"}, {"awl": {"definition": "a tool for holes."}}),
    "letter-pages": ({"glaze", "grog", "kiln"}, {}),
    "linked-bold-name.md": (THREE, {"slip": {"fields": {"Link": "<https://example.org/Slip_(pottery)>"}}}),
    "myst.md": ({"kiln", "clay"}, {"kiln": {"definition": "An oven for firing [[clay]]."}, "clay": {"aliases": ["Body"]}}),
    "myst-colon.md": ({"kiln", "clay"}, {"clay": {"definition": "Earth that holds its [[kiln|shape]] when wet."}}),
    "no-definition-column.md": ({"plain", "sheet"}, {"sheet": {"definition": "Has cells"}}),
    "obsidian": ({"Glaze", "Kiln"}, {"Kiln": {"definition": "An oven. See [[glazes]] and 🔥 Firing log.\n\n[[Glaze]]"}}),
    "stray-quotes.tsv": ({"ditto", "foot", "inch", "mile"}, {"inch": {"definition": 'Written as 1"'}}),
    "table-names.md": ({"loi", "cte", "bisque", "kiln"}, {"loi": {"aliases": ["loss on ignition"]}, "bisque": {"aliases": ["biscuit ware"]}}),
    "two-anchors.md": ({"oven", "slip"}, {"oven": {"former_ids": ["kiln"]}}),
    "words.adoc": ({"kiln", "cone", "glaze", "slip"}, {"cone": {"term": "Cone (pyrometric)"}}),
    "words.tex": ({"kiln", "clay", "loi"}, {"kiln": {"definition": "An oven for firing [[clay]]."}, "loi": {"abbreviation": "LOI"}}),
    "words.ttl": ({"kiln", "glaze"}, {}),
}  # fmt: skip


def imported(site, name, content=None, *flags):
    if content is not None:
        site.write(name, content)
    done = site.run("import", name, *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    return site.build().published()


@pytest.mark.parametrize("name", SAMPLES)
def test_samples(site, name):
    ids, values = SAMPLES[name]
    terms = imported(site.write("docs/fire.md", "# Firing"), DATA / "samples" / name)
    assert set(terms) == ids
    assert {id: {key: terms[id][key] for key in keys} for id, keys in values.items()} == values


def test_a_cell_reads_as_it_did_in_the_spreadsheet(site):
    cells = [
        "# of items",
        "> 5 ms",
        "w*h*d",
        "- 5 dB",
        "1. first",
        "a_b _c_ <b> &amp; [x](y) [[z]] $5 or $6 ~~x~~ `q`",
        ": | {#a}",
        "C:\\*",
    ]
    imported(site, "a.csv", "Term,Definition\n" + "".join(f"T{n},{cell}\n" for n, cell in enumerate(cells)))
    assert [text_of(entry.select_one("p")) for entry in site.page("glossary").select(".glossgen-entry")] == cells


def test_our_csv_comes_back_with_its_markdown_and_keys(site):
    term = {
        "term": "Summary",
        "aliases": ["TL;DR", "a; b"],
        "autolink": False,
        "definition": "**Short** $x_1$.",
        "broader": ["text"],
    }
    site.terms(term, "Text").run("export", "-o", "a.csv")
    (site.root / "terms/all.yml").unlink()
    summary = imported(site, "a.csv")["summary"]
    assert {key: summary[key] for key in term} == term


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252", "shift_jis"])
def test_the_encoding_is_detected_and_named(site, encoding):
    name, text = {"cp1251": ("кэш", "быстрая память для данных"), "cp1252": ("Größe", "Maß für Länge – 5 €"), "shift_jis": ("用語", "高速な記憶装置です")}[encoding]  # fmt: skip
    done = site.write("a.csv", f"Term,Definition\n{name},{text}\n".encode(encoding)).run("import", "a.csv")
    assert "This was read as" in done.stdout
    assert [(term["term"], term["definition"]) for term in site.build().published().values()] == [(name, text)]


def test_from_selects_a_shape(site):
    site.write("a.md", "Disk\n: It spins.\n\n| Term | Meaning |\n|-|-|\n| Tape | It winds. |\n")
    assert "Found no entries" in site.run("import", "a.md", "--from", "abbr").stdout
    assert set(imported(site, "a.md", None, "--from", "tables")) == {"tape"}


def test_other_keys_are_mapped(site):
    text = '[{"wort": "Kiln", "sinn": "An oven."}]'
    terms = imported(site, "a.json", text, "--map", "wort=term", "--map", "sinn=definition")
    assert terms["kiln"]["definition"] == "An oven."


@pytest.mark.parametrize(
    "text",
    [
        "Glossary\nA B C D\nA[edit]\nAnvil[edit]\nA block for hammering\nAwl[edit]\nA tool for holes.\nB[edit]\nBit[edit]\nThe tip.\n",
        "A¶\n\nAnvil¶\n\n    A block for\n    hammering\n\nAwl¶\n\n    A tool for holes.\n\nBit¶\n\n    The tip.\n",
        "A\nAnvil — A block for hammering\nAwl — A tool for holes.\nB\nBit — The tip.\n",
    ],
)
def test_pasted_text(site, text):
    definitions = {id: term["definition"] for id, term in imported(site, "a.txt", text).items()}
    assert definitions == {"anvil": "A block for hammering", "awl": "A tool for holes.", "bit": "The tip."}


def test_skos_comes_back_with_its_languages_and_hierarchy(site):
    oven = {"term": "Oven", "definition": "It is *hot*.", "translations": {"de": {"term": "Ofen"}}}
    site.terms(oven, {"term": "Kiln", "broader": "Oven", "category": "Tools"}).run("export", "-o", "a.ttl")
    (site.root / "terms/all.yml").unlink()
    terms = imported(site, "a.ttl")
    assert {key: terms["oven"][key] for key in oven} == oven
    assert (terms["kiln"]["broader"], terms["kiln"]["category"]) == (["oven"], ["Tools"])
    facts = [text_of(each) for each in site.page("glossary").select(".glossgen-facts > div")]
    assert {"BroaderOven", "NarrowerKiln"} <= set(facts)


def test_broader_must_name_a_term_and_lead_in_no_circle(site):
    site.terms({"term": "A", "broader": "B"}, {"term": "B", "broader": ["A", "Nothing"]})
    assert sorted(finding.code for finding in site.check()) == ["broader-cycle", "unknown-term"]


def test_latex(site):
    text = r"""% \newglossaryentry{gone}{name=x}
\newglossaryentry{norm}{name=norm, plural={norms}, parent=map,
  description={\Glspl{map} give $\|x\|_2$, \emph{caf\'e}~50\%\index{x}. \\ See \url{https://a.example/a_b}.}}
\newglossaryentry{map}{name={map}, description={A rule.}}"""
    terms = imported(site, "a.tex", text)
    assert terms["norm"]["definition"] == "[[Maps]] give $\\|x\\|_2$, *café* 50%.\n\nSee <https://a.example/a_b>."
    assert (set(terms), terms["norm"]["broader"]) == ({"norm", "map"}, ["map"])


def test_sphinxs_anchors_and_outside_links(site):
    text = ".. glossary::\n\n   Straße\n      See `Maps`_ and `this <https://b.example/>`_.\n\n   ``>>>``\n      A prompt.\n\n.. _Maps: https://a.example/\n"
    terms = imported(site, "a.rst", text)
    assert sorted(term["former_ids"] for term in terms.values()) == [["term-0"], ["term-Strasze"]]
    assert terms["straße"]["definition"] == "See [Maps](https://a.example/) and [this](https://b.example/)."


def test_hugos_front_matter(site):
    site.configure(WITH_DRAFTS)
    site.write("src/svc.md", '{"title": "Service", "draft": true, "aliases": ["/old/svc-1/", "CI/CD"]}\nIt serves.')
    site.write("src/svc.zh-cn.md", "---\ntitle: 服务\n---\n服务。")
    site.write("src/a.md", "---\ndraft: True\n---\nOne.").write("src/b.md", "---\npublished: no\n---\nTwo.")
    terms = imported(site, "src")
    assert {term["status"] for term in terms.values()} == {"draft"}
    assert [terms["svc"][key] for key in ("former_ids", "aliases")] == [["svc-1"], ["CI/CD"]]
    assert terms["svc"]["translations"]["zh-cn"]["term"] == "服务"


def test_the_books_structure_is_kept(site):
    site.write("docs/net.md", "# Networks\n\n## Rates {#sec-bandwidth}").write("docs/l3.md", "# Lesson 3: Heat")
    entries = {
        "Bandwidth": "A rate. See @sec-bandwidth.",
        "Kiln": "An oven (see Lesson 3).",
        "Latency": "A delay. Contrast with Bandwidth. See [the chapter](net.md#nowhere).",
        "Slip": "Clay. See Lesson 9.",
    }
    guide = (
        "| Concept | Chapter |\n|-|-|\n| Slip | [x](l3.md) |\n| Sizing a link | Networks, Rates |\n| Lost | Nowhere |\n"
    )
    site.write("docs/old.md", "".join(f"**{name}** — {text}\n\n" for name, text in entries.items()) + guide)
    report = site.run("import", "docs/old.md").stdout
    assert {id: (term["definition"], term["chapters"]) for id, term in site.build().published().items()} == {
        "bandwidth": ("A rate.", ["net.md#sec-bandwidth"]),
        "kiln": ("An oven.", ["l3.md"]),
        "latency": ("A delay.", ["net.md"]),
        "slip": ("Clay. See Lesson 9.", ["l3.md"]),
    }
    assert site.published()["latency"]["contrast"] == ["bandwidth"]
    assert site.read("terms/_concepts.yml") == "- concept: Sizing a link\n  chapters: [net.md, net.md#sec-bandwidth]\n"
    assert all(words in report for words in ("'Lesson 9' was left out", "'Nowhere' was left out", "--replace"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "-\xa0**Kiln**.\xa0 It holds 5\xa0kg.\n\n- **Slip**. Runny clay.\n"),
        ("a.md", "##\xa0Kiln\n\nIt holds 5\xa0kg.\n\n## Slip\n\nRunny clay.\n"),
        ("a.adoc", "[glossary]\n[[slip]]Slip:: Runny clay.\n\n[[kiln]]Kiln\xa0 :\xa0 It holds 5\xa0kg.\n"),
        ("a.csv", "```csv\nTerm,Definition\nKiln,It holds 5\xa0kg.\nSlip,Runny clay.\n```\n"),
    ],
)
def test_text_copied_from_a_web_page_loses_no_entry_and_gains_none(site, name, text):
    terms = imported(site, name, text)
    assert {id: term["definition"] for id, term in terms.items()} == {
        "kiln": "It holds 5\xa0kg.",
        "slip": "Runny clay.",
    }
