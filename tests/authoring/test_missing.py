import json
import shlex
import sys

import pytest
import yaml

DRAFTER = """
import json, sys, time
wanted = json.load(sys.stdin)
print(wanted["term"], file=open("asked.log", "a"), flush=True)
if wanted["term"] == "Slow": time.sleep(600)
if wanted["term"] == "Crash": sys.exit(3)
print({"Bad": "<script>x</script>", "Mute": ""}.get(wanted["term"], json.dumps({"definition": "About: " + wanted["places"][0]["sentence"]})))
"""


@pytest.fixture
def wiki(site):
    site.configure({"missing": "allow", "publish_drafts": True}).terms(
        {"term": "Disk", "definition": "One. It has a [[page table]]. Two."}
    )
    return site.write(
        "docs/index.md", "# Home\n\nFirst. An [[Inode]]\nis small. [[Page tables|These]] and [[page table]].\n"
    ).write("draft.py", DRAFTER)


def draft(site):
    return site.run("missing", "--draft-with", f"{shlex.quote(sys.executable)} -S draft.py", "--timeout", 3)


def test_most_wanted_first_with_sentences(wiki):
    wanted = json.loads(wiki.run("missing", "--format", "json").stdout)
    assert [(item["term"], item["count"]) for item in wanted] == [("page table", 3), ("Inode", 1)]
    assert wanted[0]["places"][-1]["sentence"] == "It has a [[page table]]."
    assert wanted[1]["places"] == [
        {"file": "docs/index.md", "line": 3, "column": 11, "sentence": "An [[Inode]] is small."}
    ]


def test_stubs_resolve_the_references_and_can_be_drafted_later(wiki):
    wiki.run("missing", "--stub")
    assert wiki.read("terms/inode.yml") == "term: Inode\nstatus: draft\n"
    assert wiki.run("missing").stdout == "No reference is undefined.\n"
    assert draft(wiki).returncode == 0
    assert wiki.build().published()["inode"]["definition"] == "About: An [[Inode]] is small."


def test_failures_stop_nothing_and_a_second_run_retries_only_them(wiki):
    wiki.write("docs/more.md", "[[Slow]]. [[Crash]]. [[Bad]]. [[Mute]]. [[$(touch x); y]].")
    assert draft(wiki).returncode == 1
    inode = wiki.build().published()["inode"]
    assert (inode["status"], inode["source"].split()[0]) == ("draft", "Generated")
    assert not (wiki.root / "x").exists()
    wiki.write("asked.log", "").write("draft.py", DRAFTER.replace("time.sleep(600)", "sys.exit(1)"))
    draft(wiki)
    assert wiki.read("asked.log").split() == ["Bad", "Crash", "Mute", "Slow"]


def test_spellings_of_one_term_are_one_item(site):
    site.write("docs/index.md", "[[RAM]] [[RAM (Random-access memory)]] [[Bus]] [[Bus's]] [[a#b]] <!-- [[Bus]] -->")
    wanted = json.loads(site.run("missing", "--format", "json").stdout)
    assert [(item["id"], item["count"]) for item in wanted] == [("bus", 2), ("random-access-memory", 2)]


def test_drafts_of_one_name_each_get_their_own_request(site):
    senses = [{"term": "Cell", "id": f"{topic}-cell", "scope": f"{topic}.md"} for topic in ("life", "power")]
    site.write_yaml("terms/all.yml", [sense | {"status": "draft"} for sense in senses])
    site.write("docs/life.md", "A cell divides.").write("docs/power.md", "A cell holds a charge.")
    site.write("draft.py", "import json, sys\nasked = json.load(sys.stdin)\nprint(asked['id'], *asked['sentences'])")
    assert draft(site).returncode == 0
    assert [entry["definition"].strip() for entry in yaml.safe_load(site.read("terms/all.yml"))] == [
        "life-cell A cell divides.",
        "power-cell A cell holds a charge.",
    ]


QUOTED = "An oven in which clay is baked."


@pytest.fixture
def quoted(site):
    site.write("docs/index.md", "A **kiln** is an oven in which clay is baked. Light the kiln.")
    site.write("draft.py", DRAFTER).run("discover", "--write")
    assert QUOTED in site.read("terms/kiln.yml")
    return site


@pytest.mark.parametrize(
    "edited", ["An oven.", "Clay is baked.", "An *oven* in which clay is baked.", QUOTED.lower(), QUOTED[:-1], QUOTED]
)
def test_only_the_very_definition_that_was_quoted_is_replaced(quoted, edited):
    quoted.write("terms/kiln.yml", quoted.read("terms/kiln.yml").replace(QUOTED, edited))
    assert draft(quoted).returncode == 0
    is_replaced = edited not in quoted.read("terms/kiln.yml")
    assert is_replaced == (edited == QUOTED)


def test_a_draft_that_is_accepted_while_the_program_thinks_is_kept(quoted):
    accepted = f"term: Kiln\ndefinition: {QUOTED}\n"
    quoted.write("draft.py", f"open('terms/kiln.yml', 'w').write({accepted!r})\nprint('A stove.')")
    assert "changed meanwhile" in draft(quoted).stdout
    assert quoted.read("terms/kiln.yml") == accepted
