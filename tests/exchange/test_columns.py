"""A column is known, plain to see, or asked about, and `--map` has the last word."""

import pytest

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.origin import Origin
from glossgen.exchange.records.columns import Columns, Layout, Row
from glossgen.exchange.records.keyed import read_keyed
from glossgen.exchange.records.spreadsheet import read_csv
from glossgen.exchange.records.tree import load_json
from glossgen.findings import GlossgenError, Place
from glossgen.terms.model import stated_values


def read(table, layout=Layout.PAGE, **mapped):
    header, *rows = (line.split("|") for line in table.split("\n"))
    rows = [Row(Place("a.md", line), cells) for line, cells in enumerate(rows, 2)]
    extraction = Extraction([])
    columns = Columns(header, rows, mapped, layout)
    for row in rows:
        columns.read([row], extraction)
    return extraction


def doubts(extraction):
    return [(doubt.key, *doubt.columns) for doubt in extraction.column_doubts]


def first(extraction):
    return stated_values(extraction.drafts[0].entry)


JAPANESE = "ことば|英語名|意味\n素焼き|Bisque firing|低い温度で一度焼いておくこと。\nLOI|Loss on ignition of a dried sample|焼くと減る重さ。\n呉須|—|青い絵の具。"


@pytest.mark.parametrize(
    ("table", "asked", "term", "definition"),
    [
        ("Wort|Sinn\nKiln|Ofen", [], "Kiln", "Ofen"),
        ("Owner|Description|Name\nAnn|Hot.|Kiln", [], "Kiln", "Hot."),
        ("#|Wort|Definition\n1|Kiln|Hot.", [], "Kiln", "Hot."),
        ("Format|Ending|Traits\nPlain|.txt|Opens anywhere\nSheet|.xlsx, .xlsm|Has cells", [], "Plain", "Opens anywhere"),
        ("Acronym|Stands for|Owner\nLOI|Loss on ignition|Ann Lee", [], "Loss on ignition", None),
        ("Term|Owner|Room\nKiln|Ann Lee|B2", [("definition", "Owner", "Room")], "Kiln", "Ann Lee"),
        ("Term|Use|Notes\nKiln|For firing|It gets hot.", [("definition", "Notes", "Use")], "Kiln", "It gets hot."),
        ("Area|Wort|Definition\nFire|Kiln|Hot.\nFire|Cone|Bends.", [("term", "Wort", "Area")], "Kiln", "Hot."),
        (JAPANESE, [("definition", "意味", "英語名")], "素焼き", "低い温度で一度焼いておくこと。"),
    ],
)  # fmt: skip
def test_a_table_is_read_with_the_best_guess_and_a_doubt_is_raised_once(table, asked, term, definition):
    extraction = read(table)
    assert (doubts(extraction), first(extraction)["term"], first(extraction).get("definition")) == (
        asked,
        term,
        definition,
    )
    assert definition not in first(extraction).get("fields", {}).values()


def test_an_answer_settles_the_doubt():
    extraction = read(JAPANESE, 英語名="definition")
    assert (doubts(extraction), first(extraction)["definition"]) == ([], "Bisque firing")
    assert extraction.headers == {"ことば", "英語名", "意味"}


def test_a_column_with_no_header_or_a_repeated_one_can_be_named():
    table = "Term||Notes|Notes\nKiln|a b|c d|e f"
    assert doubts(read(table)) == [("definition", "Column 2", "Notes", "Notes 4")]
    assert first(read(table, **{"notes 4": "definition"}))["definition"] == "e f"


def test_the_users_word_beats_a_header_with_the_keys_name():
    assert first(read("term|definition|Wort|Sinn\nKiln|Hot.|Ofen|Heiß.", wort="term", sinn="definition")) == {
        "term": "Ofen",
        "definition": "Heiß.",
        "fields": {"term": "Kiln", "definition": "Hot."},
    }


def test_two_columns_may_be_given_one_key_unless_they_clash():
    assert first(read("Term|Def|A|B\nKiln|Hot.|oven|furnace", a="aliases", b="aliases"))["aliases"] == [
        "oven",
        "furnace",
    ]
    assert first(read("Term|A|B\nKiln||Hot.", a="definition", b="definition"))["definition"] == "Hot."
    with pytest.raises(GlossgenError, match=r"a\.md:2: --map gives two"):
        read("Term|A|B\nKiln|Big.|Hot.", a="definition", b="definition")


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_spreadsheet_with_an_unknown_header_is_asked_about(tmp_path, delimiter):
    path = tmp_path / "a.csv"
    path.write_text(
        "Wort,Sinn\nKiln,An oven.\n".replace(",", delimiter)
        + f"Slip{delimiter}wet | thin | grey\nGrog{delimiter}dry | hard\n"
    )
    assert doubts(read_csv(Origin(path))) == [("term", "Wort", "Sinn")]
    settled = read_csv(Origin(path, columns={"wort": "term"}))
    assert (doubts(settled), first(settled)) == ([], {"term": "Kiln", "definition": "An oven."})


def test_the_only_other_column_holds_the_names_unless_its_values_are_none():
    assert doubts(read("Wort|Definition\nKiln|Hot.", Layout.SHEET)) == []
    assert doubts(read("Url|Definition\nhttps://a.example/|Hot.", Layout.SHEET)) == [("term", "Url")]


def test_a_first_row_with_a_sentence_is_no_header(tmp_path):
    (tmp_path / "a.csv").write_text("Kiln,An oven.\nSlip,Wet clay.\n")
    with pytest.raises(GlossgenError, match="no header"):
        read_csv(Origin(tmp_path / "a.csv"))


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ('[{"dasWort": "Kiln", "sinn": "An oven."}]', ("term", "dasWort", "sinn")),
        ('{"Kiln": {"sinn": "An oven.", "rat": "Keep it shut"}, "Slip": {"sinn": "Wet clay."}}', ("definition", "sinn", "rat")),
    ],
)  # fmt: skip
def test_records_with_unknown_keys_are_asked_about(tmp_path, text, asked):
    origin = Origin(tmp_path / "a.json", text=text)
    extraction = read_keyed(load_json(origin.source), origin)
    assert doubts(extraction) == [asked]
    assert (first(extraction)["term"], first(extraction)["definition"]) == ("Kiln", "An oven.")


def test_a_column_that_is_mapped_to_no_key_is_a_field_and_no_choice():
    extraction = read("Term|Category|Since\nKiln|Firing|2.5", since="field")
    assert (doubts(extraction), first(extraction)["fields"]) == ([], {"Since": "2.5"})


def keyed(tmp_path, text):
    origin = Origin(tmp_path / "a.json", text=text)
    return [stated_values(draft.entry) for draft in read_keyed(load_json(origin.source), origin).drafts]


def test_a_record_that_names_another_is_a_pointer(tmp_path):
    text = '{"K": {"term": "Kiln"}, "KS": {"term": ["Kiln", "Slip"]}, "g": {"term": "Grog"}, "Kiln": {"text": "Hot."}, "Slip": {"text": "Wet."}}'
    assert keyed(tmp_path, text)[:3] == [{"term": "K", "see": "Kiln"}, {"term": "KS", "see_also": ["Kiln", "Slip"]}, {"term": "Grog"}]  # fmt: skip


def test_a_files_header_is_not_its_one_entry(tmp_path):
    text = '{"about": {"term": "Summer", "description": "Our words."}, "words": [{"term": "Kiln", "text": "Hot."}]}'
    assert keyed(tmp_path, text) == [{"term": "Kiln", "definition": "Hot."}]


def test_two_columns_of_one_list_add_up():
    assert first(read("Term|Definition|Category|Tags\nKiln|Hot.|Tools|firing"))["category"] == ["Tools", "firing"]


def test_a_summary_is_the_definition_where_there_is_no_other(site):
    site.write("a.md", "| Rule | Term | Summary |\n|-|-|-|\n| P7 | Care | All that we fire must be dry first. |\n")
    assert site.run("import", "a.md").returncode == 0
    care = site.build().published()["care"]
    assert (care["definition"], care["fields"]) == ("All that we fire must be dry first.", {"Rule": "P7"})
