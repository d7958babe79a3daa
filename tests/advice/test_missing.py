import json
import shlex
import sys

import pytest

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
    site.configure({"missing": "allow"}).terms({"term": "Disk", "definition": "One. It has a [[page table]]. Two."})
    return site.write(
        "docs/index.md", "# Home\n\nFirst. An [[Inode]]\nis small. [[Page tables|These]] and [[page table]].\n"
    ).write("draft.py", DRAFTER)


def draft(site):
    return site.run("missing", "--draft-with", f"{shlex.quote(sys.executable)} draft.py", "--timeout", 3)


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
    wiki.write("asked.log", "")
    draft(wiki)
    assert wiki.read("asked.log").split() == ["Bad", "Crash", "Mute", "Slow"]


def test_spellings_of_one_term_are_one_item(site):
    site.write("docs/index.md", "[[RAM]] [[RAM (Random-access memory)]] [[Bus]] [[Bus's]] [[a#b]] <!-- [[Bus]] -->")
    wanted = json.loads(site.run("missing", "--format", "json").stdout)
    assert [(item["id"], item["count"]) for item in wanted] == [("bus", 2), ("random-access-memory", 2)]
