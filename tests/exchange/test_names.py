"""Every name that a source gives goes under its key, and a definition reads as it did."""

import pytest
from support import DATA

PAGE = "# Words\n\n## Anvil\n\nA block.\n\n## {}\n\n{}\n\n## Clamp\n\nIt holds.\n"
NO_NAMES = {"abbreviation": None, "aliases": [], "avoid": []}


def moved(site, text):
    done = site.write("docs/glossary.md", text).run("import", "docs/glossary.md", "--replace")
    assert done.returncode == 0, done.stdout + done.stderr
    return {term["term"]: term for term in site.build().published().values()}


def part(term, expected):
    return {key: term[key] for key in expected}


SAMPLES = {
    "synonym-lines.md": {
        "Bisque": {"definition": "Clay that was fired once.", "aliases": ["biscuit"], "avoid": ["biscuit ware"]},
        "Grog": {"definition": "Fired clay, ground up.", "aliases": ["chamotte"]},
        "Kiln": {"definition": "An oven for pots.", "aliases": ["pottery oven"]},
        "Slip": {"definition": "Clay thinned with water.", "aliases": ["slurry"]},
    },
    "two-short-forms-one-long.md": {"Loss On Ignition": {"abbreviation": "LOI", "aliases": ["IL"]}},
}


@pytest.mark.parametrize("name", SAMPLES)
def test_samples(site, name):
    terms = moved(site, (DATA / "doubts" / name).read_text("utf-8"))
    assert {name: part(terms[name], values) for name, values in SAMPLES[name].items()} == SAMPLES[name]


def test_struck_text_stays_struck(site):
    terms = moved(site, (DATA / "doubts/hidden-text.md").read_text("utf-8"))
    assert terms["Kiln"]["definition"].endswith("at <s>500</s> 900 degrees.")


@pytest.mark.parametrize(
    ("written", "name", "abbreviation", "aliases"),
    [
        ("Loss on ignition (IL, LOI)", "Loss on ignition", "LOI", ["IL"]),
        ("LOI/IL: Loss on ignition", "Loss on ignition", "LOI", ["IL"]),
        ("LOI or IL — Loss on ignition", "Loss on ignition", "LOI", ["IL"]),
        ("I/O (Input/Output)", "Input/Output", "I/O", []),
        ("LIMS / LIS", "LIMS", None, ["LIS"]),
        ("Port (USB, PCI)", "Port (USB, PCI)", None, []),
    ],
)
def test_short_forms_beside_a_long_name(site, written, name, abbreviation, aliases):
    term = moved(site, PAGE.format(written, "A measure."))[name]
    assert (term["abbreviation"], term["aliases"]) == (abbreviation, aliases)


@pytest.mark.parametrize(
    ("definition", "names"),
    [
        ("A tip. Synonyms: point; drill tip.", {"aliases": ["point", "drill tip"]}),
        ("**Also called:** *point* or `tip_2`\n\nA tip.", {"aliases": ["point", "tip_2"]}),
        ("A tip.\n\n- **Abbreviation**: BT, BI\n- **Avoid**: drill", {"abbreviation": "BT", "aliases": ["BI"], "avoid": ["drill"]}),
    ],
)  # fmt: skip
def test_a_line_of_names_becomes_keys(site, definition, names):
    expected = NO_NAMES | names | {"definition": "A tip."}
    assert part(moved(site, PAGE.format("Bit", definition))["Bit"], expected) == expected


@pytest.mark.parametrize(
    "line",
    [
        "Synonyms: none",
        "Also called: point, though only by the older smiths",
        "Synonyms: [point](https://a.example/)",
        "Synonyms: point, drill\ntip",
        "```\nalias: point\n```",
        "Size: small",
    ],
)
def test_a_line_that_is_not_just_names_stays(site, line):
    expected = NO_NAMES | {"definition": f"A tip.\n\n{line}"}
    assert part(moved(site, PAGE.format("Bit", expected["definition"]))["Bit"], expected) == expected


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('10<span style="vertical-align: super">3</span> <strike>kg</strike>', "10<sup>3</sup> <s>kg</s>"),
        ('A <b style="TEXT-DECORATION: underline line-through">tip</b>.', "A <b><u><s>tip</s></u></b>."),
        ('<p style="font-style:italic;color:red">A tip.</p>', "<i>A tip.</i>"),
        ('<ul style="text-decoration-line:line-through"><li>hard</li><li>soft</li></ul>', "- <s>hard</s>\n- <s>soft</s>"),
        ('A <span style="font-weight:700">tip</span> <span style="font-weight:400">end</span>', "A <b>tip</b> end"),
    ],
)  # fmt: skip
def test_a_style_that_says_something_becomes_its_tag(site, html, markdown):
    assert moved(site, PAGE.format("Bit", html))["Bit"]["definition"] == markdown


@pytest.mark.parametrize("tags", [("<div>", "</div>"), ("<blockquote>", "</blockquote>")])
@pytest.mark.parametrize("gap", ["", "\n\n"])
def test_html_that_is_nested_too_deeply_is_refused_at_its_entry(site, tags, gap):
    opening, closing = ((tag + gap) * 600 for tag in tags)
    site.write("docs/glossary.md", PAGE.format("Bit", f"{opening}A tip.{closing}"))
    done = site.run("import", "docs/glossary.md", "--replace")
    assert (done.returncode, (site.root / "terms").exists()) == (1, False)
    assert "docs/glossary.md:7:" in done.stdout + done.stderr


NOTE_RAISERS = {
    "abbr.md": "*[SDK]: Software Development Kit\n*[Specification]: Specification\n*[Core]: The main code\n",
    "acronyms.md": PAGE.format("API", "**A**pplication **P**rogramming **I**nterface."),
    "acronyms.csv": "Term,Definition,Synonyms\nLOI,The loss on ignition.,\nGrog,Fired clay,fired clay\n",
    "formula.md": PAGE.format(r"Flight distance $$\chi^2$$", "A measure."),
}


@pytest.mark.parametrize("name", [*NOTE_RAISERS, *sorted(path.name for path in (DATA / "samples").glob("*.md"))])
def test_written_files_raise_no_notes(site, name):
    site.write(name, NOTE_RAISERS.get(name) or (DATA / "samples" / name).read_bytes())
    assert site.run("import", name).returncode == 0
    assert [finding for finding in site.check(notes=True) if finding.code != "unused-term"] == []


@pytest.mark.parametrize(
    ("name", "definition", "aliases"),
    [
        ("AFG", "Arbitrary Function Generator", ["Arbitrary Function Generator"]),
        ("DISA", "The Defense Information Systems Agency is a U.S. body.", []),
        ("Loan-to-Value", "The ratio of a loan amount to the value of the underlying collateral.", []),
    ],
)
def test_only_words_that_spell_an_acronym_out_are_its_alias(site, name, definition, aliases):
    assert moved(site, PAGE.format(name, definition))[name]["aliases"] == aliases
    assert "circular-definition" not in [finding.code for finding in site.check(notes=True)]
