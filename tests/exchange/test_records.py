"""A value in a spreadsheet, JSON, YAML or front matter reads as it did there, or the report names it."""

from datetime import datetime, time

import openpyxl
import pytest
from openpyxl.styles import Font
from support import DATA, WITH_DRAFTS

from glossgen.exchange.records import cells, columns, folder
from glossgen.exchange.records.number_formats import as_shown

DOUBTS = DATA / "doubts"


def imported(site, name, *flags):
    """The terms as they are published, and the report."""
    done = site.configure(WITH_DRAFTS).run("import", name, *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    return site.build().published(), done.stdout


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_a_workbook_reads_as_excel_shows_it(site):
    terms, report = imported(site, DOUBTS / "formatted.xlsx")
    assert set(terms) == {"kiln", "frit", "slip"}
    assert terms["kiln"]["definition"] == "An oven that is <del>never </del>safe at 10<sup>3</sup> degrees."
    assert terms["kiln"]["fields"] == {"Shrinkage": "15%"}
    assert "Not imported, as it is hidden: 'column D', 'row 5'" in report
    assert "1 to look at" in report


def test_whole_cells_groups_of_hidden_columns_and_rare_formats(site):
    book = workbook(["Term", "Cost", "Margin", "Definition", "Alias", "Part"], ["Kiln", 9, 8, "a*b*c", "oven", 1.5])
    sheet = book.active
    sheet.column_dimensions.group("B", "C", hidden=True)
    for address in ("A2", "D2", "E2", "XFD1048576"):
        sheet[address].font = Font(strike=True)
    sheet["F2"].number_format = "# ?/?"
    book.save(site.root / "a.xlsx")
    terms, report = imported(site, "a.xlsx")
    kiln = terms["kiln"]
    assert (kiln["display"], kiln["definition"]) == ("<del>Kiln</del>", r"<del>a\*b\*c</del>")
    assert kiln["fields"] == {"Part": "1.5"}
    assert "lost its formatting: <del>oven</del>" in report
    assert "without its number format: '# ?/?'" in report


def test_a_merged_cell_belongs_to_each_of_its_rows(site):
    book = workbook(["Category", "Term", "Definition"], ["Firing", "Kiln", "Hot."], [None, "Cone", "It bends."])
    book.active.merge_cells("A2:A3")
    book.save(site.root / "a.xlsx")
    assert imported(site, "a.xlsx")[0]["cone"]["category"] == ["Firing"]


def test_a_merge_over_a_whole_column_is_refused(site):
    book = workbook(["Term", "Definition"], ["Kiln", "Hot."])
    book.active.merged_cells.add("C1:C1048576")
    book.save(site.root / "a.xlsx")
    assert "more than the limit of 100,000 cells" in site.run("import", "a.xlsx").stderr


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (True, "General", "TRUE"),
        (1.1, "0.00", "1.10"),
        (2.675, "0.00", "2.68"),
        (7, "000", "007"),
        (0.125, "0%", "13%"),
        (15, '0"%"', "15%"),
        (-1234.5, "#,##0.00", "-1,234.50"),
        (-5, '"$"#,##0_);[Red]\\("$"#,##0\\)', "($5)"),
        (5, "#,##0.00\\ [$€-407]", "5.00 €"),
        (12345, "0.00E+00", "1.23E+04"),
        (datetime(2020, 1, 2), "mm-dd-yy", "2020-01-02"),
        (datetime(2020, 1, 2), "[$-409]mmmm\\ d\\,\\ yyyy;@", "January 2, 2020"),
        (datetime(2020, 1, 2), "mmm-yy", "Jan-20"),
        (5000, "#,##0,", None),
        (5, "[>9]0.0;0", None),
        (time(13, 5), "h:mm", None),
    ],
)
def test_number_formats(value, number_format, shown):
    assert as_shown(value, number_format) == shown


def test_a_cut_at_a_hash_is_reported_and_the_licence_is_kept(site):
    _, report = imported(site, DOUBTS / "hash-and-comment.yml")
    assert "hash-and-comment.yml:3: YAML takes '#6 firing' for a comment" in report
    assert "# Licence: CC BY, by the studio\n" in site.read("terms/kiln.yml")


def test_a_comment_stays_with_the_entry_that_it_is_in_or_above(site):
    text = "- term: Kiln\n  definition: |\n    Hot.\n    # Sizes\n  owner: Ann  # ask her\n# new\n- term: Slip\n  definition: 'Wet # 2.'  # check\n"
    _, report = imported(site.write("a.yml", text), "a.yml")
    comments = [
        [line for line in site.read(f"terms/{id}.yml").split("\n") if line.startswith("# ") and "schema" not in line]
        for id in ("kiln", "slip")
    ]
    assert comments == [["# ask her"], ["# new", "# check"]]
    assert "0 to look at" in report


def test_a_json_number_stays_as_written_and_a_draft_stays_a_draft(site):
    terms, report = imported(site, DOUBTS / "number-and-draft.json")
    assert (terms["kiln"]["fields"], terms["kiln"]["status"]) == ({"Since": "1.10"}, "draft")
    assert terms["frit"]["status"] == "published"
    assert "0 to look at" in report


WRITTEN = {
    "a.yml": "- {term: Kiln, definition: Hot., since: 1.10, code: 010, open: no, built: 2020-01-02, owner: null, published: false}",
    "a.csv": "Term,Definition,Since,Code,Open,Built,Published\nKiln,Hot.,1.10,010,no,2020-01-02,No",
    "yaml/kiln.md": "---\nsince: 1.10\ncode: 010\nopen: no\nbuilt: 2020-01-02\nowner: ~\ndraft: yes\n---\nHot.",
    "toml/kiln.md": "+++\nsince = 1.10\ncode = '010'\nopen = 'no'\nbuilt = 2020-01-02\ndraft = true\n+++\nHot.",
    "json/kiln.md": '{"since": 1.10, "code": "010", "open": "no", "built": "2020-01-02", "owner": null, "publish": false}\nHot.',
}


@pytest.mark.parametrize("name", WRITTEN)
def test_values_and_drafts_are_alike_in_every_format(site, name):
    terms, report = imported(site.write(name, WRITTEN[name]), name.partition("/")[0])
    assert terms["kiln"]["fields"] == {"Since": "1.10", "Code": "010", "Open": "no", "Built": "2020-01-02"}
    assert terms["kiln"]["status"] == "draft"
    assert "0 to look at" in report


def test_null_is_a_name_and_a_date_of_publication_is_a_field(site):
    terms, _ = imported(site.write("a.yml", "- {term: null, definition: Nothing., published: 1965}"), "a.yml")
    assert (terms["null"]["fields"], terms["null"]["status"]) == ({"Published": "1965"}, "published")


def test_front_matter_obeys_map_and_keeps_its_comments(site):
    site.write("src/cone.md", "---\n# by Ann\ntitle: Page one\nwort: Cone #6\npassword: sesame\n---\nIt bends.")
    terms, report = imported(site, "src", "--map", "wort=term")
    assert (terms["cone"]["term"], terms["cone"]["fields"]) == ("Cone", {"Title": "Page one"})
    assert "cone.md:4: YAML takes '#6' for a comment" in report
    assert "# by Ann" in site.read("terms/cone.yml")
    assert "sesame" not in report


DEEP = {
    "a.json": "{}",
    "a.yml": "{}",
    "yaml/kiln.md": "---\na: {}\n---\nText.",
    "toml/kiln.md": "+++\na = {}\n+++\nText.",
    "json/kiln.md": '{{"a": {}}}\nText.',
}


@pytest.mark.parametrize("depth", [600, 100_000])
@pytest.mark.parametrize("name", DEEP)
def test_deep_nesting_is_refused(site, name, depth):
    done = site.write(name, DEEP[name].format("[" * depth + "]" * depth)).run("import", name.partition("/")[0])
    assert done.returncode
    assert "The nesting passes the limit" in done.stdout + done.stderr


def test_a_forgotten_dash_is_refused_at_its_line(site):
    site.write("a.yml", "- term: Kiln\n  definition: Hot.\n  term: Slip\n  definition: Wet.\n")
    assert "a.yml:3:3: One object has the key 'term' twice" in site.run("import", "a.yml").stderr


WITH_AN_OWNER = {
    "a.csv": (3, "Term,Definition,Owner\nKiln,Hot.,\nSlip,Wet.,Ann Lee\n"),
    "a.xlsx": (3, None),
    "a.json": (2, '[{"term": "Kiln", "definition": "Hot.",\n"owner": "Ann Lee"}]'),
    "a.yml": (3, "Kiln:\n  definition: Hot.\n  owner: Ann Lee\n"),
    "src/kiln.md": (2, "---\nowner: Ann Lee\n---\nHot."),
}


@pytest.mark.parametrize("name", WITH_AN_OWNER)
def test_the_proof_finds_what_a_faulty_reader_drops(site, monkeypatch, name):
    line, text = WITH_AN_OWNER[name]
    if text:
        site.write(name, text)
    else:
        workbook(*(row.split(",") for row in WITH_AN_OWNER["a.csv"][1].splitlines())).save(site.root / name)
    monkeypatch.setattr(
        folder if "/" in name else columns, "values_in", lambda *given: cells.values_in(*given) | {"fields": {}}
    )
    report = site.run("import", name.partition("/")[0]).stdout
    assert f":{line}: These words are in no term file: ann lee\n" in report


CLEAN = {
    "guide": {"a.csv": "Concept,Chapter\nHeat,Lesson 3\n"},
    "sheet": {"a.csv": "sep=;\nTerm;Definition;Status;Autolink\nKiln;<b> & *c*;Published;yes\nOven;A synonym for Kiln.;;\n"},
    "index": {"a.json": '[{"letter": "Q", "terms": [{"@type": "DefinedTerm", "name": "Quartz", "description": "<p class=\\"x\\">H<sub>2</sub>O</p>"}]}]'},
    "folder": {
        "a/kiln.md": "---\nstatus: Completed\naliases: [/old/place/]\n---\nFor [slip]({{ site.baseurl }}/words/slip/). <!-- note -->\n\n[Maps][m]\n\n[m]: https://a.example/",
        "a/slip.md": "# Slip\n\nWet, unlike a [[kiln#Sizes|kiln]]. ^block1",
        "a/slip.ja.md": "---\ntitle: 泥漿\n---\n[窯](/ja/kiln/)で**焼く**前の土。[地図](https://b.example/)",
    },
}  # fmt: skip


@pytest.mark.parametrize("kind", CLEAN)
def test_a_clean_source_raises_no_note(site, kind):
    for name, text in CLEAN[kind].items():
        site.write(name, text)
    _, report = imported(site.write("docs/fire.md", "# Lesson 3: Firing"), name.partition("/")[0])
    assert " 0 to look at" in report


def test_records_with_a_term_are_the_entries_whatever_they_hold(site):
    text = "- {term: Kiln, plain: An oven for all our pots., long: A box that is heated by gas., code: {name: k, meaning: x}}\n"
    done = site.write("a.yml", text + text.replace("Kiln", "Pit")).run("import", "a.yml")
    assert (done.returncode, "Which column has the definitions?" in done.stdout) == (1, True)
