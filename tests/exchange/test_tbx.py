"""TBX in and out."""

import re
import shutil

import pytest
import yaml
from support import DATA
from translate.storage.tbx import tbxfile

TERMBASE = (DATA / "samples/termbase.tbx").read_text("utf-8")
EXPECTED = {
    "loss-on-ignition": {
        "term": "loss on ignition",
        "abbreviation": "LOI",
        "aliases": ["ignition loss"],
        "avoid": ["burn-off"],
        "definition": r"The weight that clay loses in the kiln, at \*any\* heat.",
        "source": "Studio notes",
        "category": ["Firing"],
        "see_also": ["cone"],
        "fields": {
            "Context (ignition loss)": "Allow for ignition loss.",
            "Context source (ignition loss)": "<https://b.example/loss>",
            "Part of speech": "noun",
        },
        "translations": {"de": {"term": "Glühverlust"}},
    },
    "cone": {"definition": "A marker that bends at a known heat.", "status": "deprecated", "avoid": []},
}


def as_martif(text, name="tig"):
    for new, old in {"tbx": "martif", "conceptEntry": "termEntry", "langSec": "langSet", "termSec": name}.items():
        text = re.sub(f"(</?){new}", rf"\1{old}", text)
    return text.replace("?>", '?>\n<!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">', 1)


SPELLINGS = {
    "2019": TERMBASE,
    "elements": re.sub(r'(?s)<(descrip|admin|termNote|ref) type="(\w+)"(.*?)</\1>', r'<b:\2 xmlns:b="urn:b"\3</b:\2>', TERMBASE),
    "martif": as_martif(TERMBASE),
    "ntig": as_martif(TERMBASE, "ntig").replace("<ntig>", "<ntig><termGrp>").replace("</ntig>", "</termGrp></ntig>"),
    "utf-16": TERMBASE.replace("UTF-8", "UTF-16").replace("\n", "\r\n").encode("utf-16"),
    "latin-1": TERMBASE.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    "pasted": "\n  " + TERMBASE,
}  # fmt: skip


def picked(terms, like):
    return {id: {key: term[key] for key in like.get(id, ())} for id, term in terms.items()}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_edition_and_style_gives_the_same_terms(site, spelling):
    report = site.write("a.xml", SPELLINGS[spelling]).run("import", "a.xml").stdout
    assert picked(site.build().published(), EXPECTED) == EXPECTED
    assert "'Pottery termbase'" in report
    assert "who changed an entry" in report
    assert "in no term file" not in report


def test_a_term_with_no_group_around_it_is_a_name(site):
    language = '<langSet xml:lang="en"><term>Kiln</term><descrip type="definition">An oven.</descrip></langSet>'
    site.write("a.tbx", f"<martif><text><body><termEntry>{language}</termEntry></body></text></martif>")
    assert "0 to look at" in site.run("import", "a.tbx").stdout
    assert yaml.safe_load(site.read("terms/kiln.yml")) == {"term": "Kiln", "definition": "An oven.\n"}


def test_the_sites_language_is_the_main_one(site):
    site.configure(theme={"name": "material", "language": "de", "font": False}).write("a.tbx", TERMBASE)
    site.run("import", "a.tbx")
    assert site.read("terms/brennkegel.yml").count("term: cone") == 1


def test_the_proof_names_text_that_the_reader_passed_over(site):
    text = TERMBASE.replace('<conceptEntry id="c2">', '<conceptEntry id="c2">Stray remark')
    report = site.write("a.tbx", text).run("import", "a.tbx").stdout
    assert "a.tbx:32: these words are in no term file: stray remark" in report.lower()


def test_a_regional_name_keeps_its_definition_and_markup_may_cut_a_word(site):
    text = """<martif><termEntry><langSet xml:lang="en-GB"><tig><term>Mould</term></tig></langSet>
        <langSet xml:lang="en"><descrip type="definition"><hi>Hol</hi>low.</descrip></langSet></termEntry></martif>"""
    assert "0 to look at" in site.write("a.tbx", text).run("import", "a.tbx").stdout
    assert site.build().published()["mould"]["definition"] == "Hollow."


BROKEN = {
    "ampersand": (TERMBASE.replace("Studio notes", "Mud & fire"), "a.tbx:13: The XML is broken"),
    "entity of HTML": (as_martif(TERMBASE).replace("Studio notes", "Mud&nbsp;"), "a.tbx:14: The XML is broken: undefined entity"),
    "no-break space": (TERMBASE.replace("<ref type", "<ref\xa0type"), "at '\\xa0type="),
    "cut off": (TERMBASE[:700], "may be cut off"),
    "empty": ("", "a.tbx:1: The XML is broken"),
    "another root": ("\n<tmx/>", "a.tbx:2: This is not TBX"),
    "entity": ('<!DOCTYPE martif [\n<!ENTITY a "b">]><martif>&a;</martif>', "a.tbx:2: This declares an entity"),
    "another file": ('<!DOCTYPE martif [<!ENTITY a SYSTEM "mkdocs.yml">]><martif>&a;</martif>', "declares an entity"),
    "deep": ("<martif>" + "<a>" * 5000, "limit of 32 levels"),
    "wide": ("<martif>" + "<a/>" * 250_000, "limit of 250,000 elements"),
}  # fmt: skip


@pytest.mark.parametrize("fault", BROKEN)
def test_a_bad_file_is_refused_with_its_cause(site, fault):
    text, cause = BROKEN[fault]
    done = site.write("a.tbx", text).run("import", "a.tbx")
    assert (done.returncode, (site.root / "terms").exists()) == (2, False)
    assert cause in done.stderr


@pytest.fixture
def studio(site):
    return site.terms(
        {"term": "3D printer", "id": "3d+", "abbreviation": "3DP", "aliases": ["extruder"], "avoid": ["robot"], "definition": "It lays <b>clay</b> & $x_1$.", "broader": ["tool"], "category": ["Machines"], "translations": {"pt-BR": {"term": "Impressora 3D", "definition": "Deita barro."}, "de": {"term": "Drucker"}}},
        {"term": "Slip (clay)", "id": "slip", "status": "deprecated", "aliases": ["slurry"], "avoid": ["mud"], "contrast": ["tool"], "source": "Studio notes"},
        {"term": "Tool", "status": "draft", "see_also": ["slip"], "fields": {"Cost": "Low: 5"}},
        {"term": "Utensil", "see": "tool"},
        {"term": "Welcome", "see": "index.md"},
    )  # fmt: skip


def test_translate_toolkit_reads_the_export(studio):
    text = studio.run("export", "--format", "tbx", "--language", "pt_BR").stdout
    printer, slip, tool, *_ = sorted(tbxfile.parsestring(text).units, key=lambda unit: unit.source)
    assert (printer.source, printer.target) == ("3D printer", "Impressora 3D")
    assert [(term.text, term.deprecated) for term in printer.get_source_terms()] == [
        ("3D printer", False), ("3DP", False), ("extruder", False), ("robot", True),
    ]  # fmt: skip
    assert "It lays clay & $x_1$." in printer.getnotes("definition")
    assert (slip.source, slip.isobsolete(), printer.isobsolete()) == ("Slip", True, False)
    assert "Draft" in tool.getnotes()
    assert "Drucker" not in text


@pytest.mark.parametrize("style", ["tbx", "tbx-2019"])
def test_the_export_comes_back_but_for_its_formatting(studio, style):
    before = studio.build(strict=False).published()
    studio.run("export", "--format", style, "-o", "a.tbx")
    shutil.rmtree(studio.root / "terms")
    assert "0 to look at" in studio.run("import", "a.tbx").stdout
    before["3d+"]["definition"] = "It lays clay & $x_1$."
    assert studio.build(strict=False).published() == before


def test_a_language_may_have_several_sections_and_the_concepts_definition_is_in_the_files(site):
    text = """<martif xml:lang="en"><termEntry><descrip type="definition">Hot.</descrip>
        <langSet xml:lang="en"><tig><term>Kiln</term></tig></langSet>
        <langSet xml:lang="de"><descrip type="definition">Heiß.</descrip><tig><term>Esse</term></tig></langSet>
        <langSet xml:lang="de"><tig><term>Ofen</term><termNote type="usageStatus">preferred</termNote></tig></langSet>
        </termEntry></martif>"""
    site.configure(theme={"name": "material", "language": "de", "font": False}).write("a.tbx", text).run("import", "a.tbx")  # fmt: skip
    assert yaml.safe_load(site.read("terms/ofen.yml")) == {
        "term": "Ofen", "aliases": ["Esse"], "definition": "Heiß.\n", "translations": {"en": {"term": "Kiln", "definition": "Hot.\n"}},
    }  # fmt: skip


def test_a_concept_that_is_still_worked_on_is_a_draft(site):
    status = '<admin type="elementWorkingStatus">workingElement</admin><descrip type="definition">Hot.</descrip>'
    name = '<langSet xml:lang="en"><tig><term>kiln</term></tig></langSet>'
    site.write("a.tbx", f"<martif><text><body><termEntry>{status}{name}</termEntry></body></text></martif>")
    assert site.run("import", "a.tbx").returncode == 0
    assert "status: draft" in site.read("terms/kiln.yml")
