"""`needs` and `chapters: none` in imports and exports."""

import shutil

import pytest


def imported(site, name, *flags):
    done = site.run("import", name, *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "in no term file" not in done.stdout
    assert site.check() == []
    return site.build().published(), done.stdout


def sheet(cell, header="Prerequisites"):
    return f'Term,Definition,{header}\nClay,Earth.,\nGlaze,Glass.,\nKiln,Hot.,"{cell}"\n'


@pytest.mark.parametrize(
    "header",
    [
        *("Prerequisite(s)", "DEPENDS ON", "Requires", "needs", "Read first", "dependsOn"),
        *("Pre-requisites", "Prérequis", "Voraussetzungen", "Requisitos previos", "Pré-requisitos"),
    ],
)
def test_the_headers(site, header):
    terms, _ = imported(site.write("a.csv", sheet("Clay", header)), "a.csv")
    assert (terms["kiln"]["needs"], terms["kiln"]["fields"]) == (["clay"], {})


@pytest.mark.parametrize(
    ("cell", "needs"),
    [
        ("clays; Glaze", ["clay", "glaze"]),
        ("Clay, and Glaze", ["clay", "glaze"]),
        ("Clay & glaze", ["clay", "glaze"]),
        ("None", ["none"]),
        ("(none)", ["none"]),
        ("-", []),
        ("N/A", []),
    ],
)
def test_the_cells(site, cell, needs):
    terms, report = imported(site.write("a.csv", sheet(cell)), "a.csv")
    assert (terms["kiln"]["needs"], terms["kiln"]["fields"]) == (needs, {})
    assert "0 to look at" in report


def test_none_is_written_as_a_list(site):
    imported(site.write("a.csv", "Term,Definition,Needs\nKiln,Hot.,None\n"), "a.csv")
    assert "needs: [none]" in site.read("terms/kiln.yml")


@pytest.mark.parametrize(
    ("cell", "needs"), [("Clay, some chemistry", ["clay"]), ("None, Clay", ["clay"]), ("Kiln", []), ("A permit", [])]
)
def test_a_cell_that_says_more_than_names_is_a_field_too(site, cell, needs):
    terms, report = imported(site.write("a.csv", sheet(cell, "Requires")), "a.csv")
    assert (terms["kiln"]["needs"], terms["kiln"]["fields"]) == (needs, {"Requires": cell})
    assert "was left out of 'needs'" in report


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("a.yml", {"a.yml": "- {term: Clay, definition: Earth.}\n- {term: Kiln, definition: Hot., depends_on: [Clay]}"}),
        ("a", {"a/clay.md": "Earth.", "a/kiln.md": "---\nprerequisites: ['[[Clay]]']\n---\nHot."}),
    ],
)  # fmt: skip
def test_the_keys_of_records(site, name, files):
    for path, text in files.items():
        site.write(path, text)
    terms, _ = imported(site, name)
    assert (terms["kiln"]["needs"], terms["kiln"]["fields"]) == (["clay"], {})


@pytest.mark.parametrize(
    "entries",
    [
        "| Term | Definition | Depends on |\n|-|-|-|\n| <a id='clay'></a>Clay | Earth. | None |\n"
        "| Glaze | Glass. | A permit |\n| Kiln | Hot. | [Clay](#clay)<br>Glaze |",
        "## Clay\n\nEarth.\n\nNeeds: none\n\n## Glaze\n\nGlass.\n\nRequires: A permit\n\n"
        "## Kiln\n\nHot.\n\n**Prerequisites:** [Clay](#clay) and glaze.",
    ],
)
def test_a_page_moves_over(site, entries):
    terms, _ = imported(site.write("docs/glossary.md", f"# Glossary\n\n{entries}\n"), "docs/glossary.md", "--replace")
    assert [term["needs"] for term in terms.values()] == [["none"], [], ["clay", "glaze"]]
    assert (terms["kiln"]["definition"], terms["kiln"]["fields"]) == ("Hot.", {})
    assert "A permit" in site.read("terms/glaze.yml")


@pytest.mark.parametrize("header", ["Needs", "Broader"])
@pytest.mark.parametrize(
    "rows",
    [
        "Clay,Earth.,Kiln\nKiln,Hot.,Clay",
        "Clay,Earth.,Oven\nKiln,Hot.,Clay\nOven,See Kiln.,",
        "Clay,Earth.,\nKiln,Hot.,Oven\nOven,See Kiln.,",
    ],
)
def test_a_circle_is_broken(site, header, rows):
    _, report = imported(site.write("a.csv", f"Term,Definition,{header}\n{rows}\n"), "a.csv")
    assert report.count("it leads in a circle") == 1


@pytest.mark.parametrize("style", ["json", "csv", "skos", "tbx", "markdown"])
def test_needs_and_none_come_back(site, style):
    site.terms(
        {"term": "Clay", "needs": "none", "chapters": "none"}, {"term": "Kiln", "needs": ["clay", "none"]}, "None"
    )
    name = "a.md" if style == "markdown" else "a"
    site.run("export", "--format", style, "-o", name)
    shutil.rmtree(site.root / "terms")
    terms, _ = imported(site, name)
    assert {id: term["needs"] for id, term in terms.items()} == {"clay": ["none"], "kiln": ["clay", "none"], "none": []}
    assert terms["clay"]["chapters"] == (["none"] if style in ("json", "csv") else [])
    assert terms["kiln"]["definition"] == "Filler."


@pytest.mark.parametrize(("style", "written"), [("skos", 'glossgen:needs "none"'), ("tbx", "<note>Needs: none</note>")])
def test_none_is_no_link_to_a_term_of_that_name(site, style, written):
    assert written in site.terms({"term": "Clay", "needs": "none"}, "None").run("export", "--format", style).stdout


def test_what_a_build_worked_out_is_not_imported(site):
    terms = [{"term": "Clay", "definition": "Earth."}, {"term": "Kiln", "definition": "Hot.", "read_first": ["clay"]}]
    terms, report = imported(site.write_json("a.json", {"format": 1, "terms": terms}), "a.json")
    assert terms["kiln"]["needs"] == []
    assert "0 to look at" in report


@pytest.mark.parametrize(("own", "cell", "needs"), [("none", "Clay", ["clay"]), ("Clay", "None", ["none"])])
def test_none_is_replaced_and_never_added_to(site, own, cell, needs):
    site.terms({"term": "Kiln", "definition": "Hot.", "needs": own}).write("a.csv", sheet(cell))
    assert "this entry has another 'needs'" in site.run("import", "a.csv").stdout
    assert imported(site, "a.csv", "--force")[0]["kiln"]["needs"] == needs


def test_a_guide_adds_no_chapter_to_none(site):
    site.terms({"term": "Kiln", "chapters": "none"})
    site.write(
        "a.md",
        "## Clay\n\nEarth.\n\n## Glaze\n\nGlass.\n\n# Guide\n\n| Concept | Chapter |\n|-|-|\n| Kiln | Welcome |\n",
    )
    terms, report = imported(site, "a.md")
    assert terms["kiln"]["chapters"] == ["none"]
    assert "'Kiln' has 'chapters: none'" in report


def test_a_circle_through_an_existing_term_is_broken_in_the_import(site):
    site.terms({"term": "Kiln", "needs": "Clay"}, "Clay").write("a.csv", "Term,Definition,Needs\nClay,Filler.,Kiln\n")
    terms, report = imported(site, "a.csv", "--force")
    assert (terms["kiln"]["needs"], terms["clay"]["needs"]) == (["Clay"], [])
    assert "'kiln' was left out of 'needs': it leads in a circle." in report


def test_a_second_import_changes_nothing(site):
    imported(site.write("a.csv", sheet("Clay, some chemistry") + "Slip,Wet.,None\n"), "a.csv")
    assert "4 unchanged" in imported(site, "a.csv")[1]
