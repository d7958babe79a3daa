import json
import sys

import pytest

CHAPTER = """# Heat

**Note:** it holds 5 GB, as in Part II. **Note** that 5 GB or 6 GB or II II is much.

## Firing

An oven for clay is called a kiln. A **glaze** is a glassy coat. We weigh the loss on ignition (LOI).
Thermal shock refers to cracking from *sudden* heat. Runny clay is **slip**.
"""


def test_concepts_are_found_without_init_and_noise_is_not(site):
    site.configure(plugins=["search"]).write("docs/heat.md", CHAPTER)
    found = {each["term"]: each for each in json.loads(site.run("discover", "--format", "json").stdout)}
    assert set(found) == {"Kiln", "Glaze", "Loss on ignition", "Thermal shock", "Slip"}
    assert (found["Kiln"]["chapter"], found["Kiln"]["sentence"]) == (
        "heat.md#firing",
        "An oven for clay is called a kiln.",
    )
    assert found["Loss on ignition"]["abbreviation"] == "LOI"


def test_drafts_are_written_and_a_program_can_improve_them(site):
    site.terms("Slip").write("docs/heat.md", CHAPTER).run("discover", "--write")
    kiln = site.build().published()["kiln"]
    assert (kiln["status"], kiln["chapters"], kiln["definition"]) == (
        "draft",
        ["heat.md#firing"],
        "An oven for clay is called a kiln.",
    )
    assert json.loads(site.run("discover", "--format", "json").stdout) == []
    site.write(
        "model.py",
        "import json, sys\nasked = json.load(sys.stdin)\nprint('Knows slip:', 'is slip' in asked['prompt'], asked['section'][:6])",
    )
    assert site.run("missing", "--draft-with", f'"{sys.executable}" model.py').returncode == 0
    assert site.build().published()["kiln"]["definition"] == "Knows slip: True Firing"


@pytest.mark.parametrize(
    "wordless", ["**.**", "**![](a.png)**", '<i class="icon"></i>', "##", "## 1.2", "## , and: ", "*“”*", "**(ABC)**"]
)
def test_emphasis_or_a_heading_with_no_words_names_nothing(site, wordless):
    site.write("docs/a.md", f"# A\n\n{wordless}\n\nRunny clay is **slip**.\n\n{wordless}\n")
    found = json.loads(site.run("discover", "--format", "json").stdout)
    assert [each["term"] for each in found] == ["Slip"]


@pytest.mark.parametrize("page", ["C#.md", "a%20b.md", "F# and C#/index.md"])
def test_a_page_with_a_sign_in_its_name_can_be_a_chapter(site, page):
    assert site.write(f"docs/{page}", CHAPTER).run("discover", "--write").returncode == 0
    assert site.check() == []
    assert site.build().published()["kiln"]["chapters"] == [f"{page}#firing"]
    assert site.dead_links() == []


def test_a_chapter_that_definitions_quote_is_not_the_old_glossary(site):
    chapter = "# Clay\n\n**Slip** is runny clay.\n\n**Grog** is ground pottery.\n\n**Glaze** is a glassy coat.\n"
    site.write("docs/clay.md", chapter).run("discover", "--write")
    assert "old-glossary-page" not in [finding.code for finding in site.check(notes=True)]
    for name in ("terms/slip.yml", "terms/grog.yml", "terms/glaze.yml"):
        site.write(name, site.read(name).partition("status:")[0])
    site.write("docs/copy.md", chapter)
    notes = [finding.file for finding in site.check(notes=True) if finding.code == "old-glossary-page"]
    assert notes == ["docs/copy.md"]
