"""No text of a user's gives orders to a CI runner or a terminal."""

import json
import os
import re

import pytest
from support import commit

# What GitHub's runner obeys, and then what a terminal does.
OBEYED = re.compile(r"^\s*::.*|.*##\[.*|.*[\x00-\x09\x0b-\x1f\x7f-\x9f].*", re.M)
OUR_ANNOTATION = re.compile(r"^::\w+ file=[^:]*::", re.M)
ORDERS = "::notice::a ##[error]b \x9b2J"
KEY = f"x\n  {ORDERS}\r::notice::c \x1b]0;d\x07"
CHAPTER = f"""# Heat

{ORDERS} and a **kiln** is an oven for clay. The kiln is hot, as is a [[gone ::notice::a]].

{ORDERS} and the loss on ignition (LOI) of a disk. The LOI, the LOI and the LOI. Some [[slip]].
"""

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows allows no such file names")


def obeyed(done):
    output = done.stdout + done.stderr
    assert "notice::" in output, "the text should be shown"
    return OBEYED.findall(OUR_ANNOTATION.sub("annotation ", output))


@pytest.fixture
def broken(site):
    return site.write("terms/a\n::notice::b.yml", json.dumps({"term": "Disk", "definition": "A store.", KEY: "1"}))


@pytest.mark.parametrize("command", ["check --format json", "check --format github", "missing"])
def test_a_finding_gives_no_orders(broken, command):
    assert obeyed(broken.run(*command.split())) == []


@pytest.mark.parametrize("command", ["check", "build", "build --engine zensical"])
def test_nor_does_it_in_an_engines_log(broken, command):
    assert obeyed(broken.spawn(*command.split())) == []


def test_nor_does_one_that_mkdocs_wraps(site):
    site.write("docs/index.md", f"[[Gone{' ::notice::a' * 9}]]")
    assert obeyed(site.spawn("build", env=os.environ | {"COLUMNS": "40"})) == []


def test_json_keeps_the_very_text(broken):
    assert any(KEY in finding["message"] for finding in json.loads(broken.run("check", "--format", "json").stdout))


@pytest.mark.parametrize("command", ["check", "build"])
def test_an_option_gives_no_orders(site, command):
    assert obeyed(site.configure({"missing": KEY, KEY: 1}).spawn(command)) == []


@pytest.mark.parametrize(
    "command",
    [
        ["check"],
        ["diff", "HEAD"],
        ["diff", KEY],
        ["missing"],
        ["missing", "--format", "json"],
        ["missing", "--stub"],
        ["why", "disk"],
        ["why", "disk", "heat.md"],
        ["why", KEY],
        ["suggest", "--kind", "acronym"],
        ["discover"],
        ["discover", "--format", "json"],
        ["review"],
        ["import", "::notice::old.csv"],
        ["import", KEY],
        ["check", KEY],
        ["export", "-o", f"{KEY}.json"],
    ],
    ids=lambda command: " ".join(command).replace(KEY, "KEY"),
)
def test_a_report_gives_no_orders(site, command):
    commit(site.write("docs/heat.md", CHAPTER).write("docs/a\n::notice::b.md", "A disk and the LOI."))
    definition = "::notice::a ##[error]b"
    site.terms(
        {"term": "Disk", "definition": definition}, {"term": "Slip", "definition": definition, "status": "draft"}
    )
    site.write("::notice::old.csv", f"term,definition\nGrog,Ground pots.\n{ORDERS},An order.\nRib,\n")
    assert obeyed(site.run(*command)) == []
