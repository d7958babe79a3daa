import json
import sys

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
