"""The tutorial, followed as a reader would follow it.

A block that comes after "`path`:" is a file to create, and a `console` block holds commands with their output, in which
`...` stands for any lines. An `sh` block installs, serves or deploys, and is not run.
"""

import re
import shlex

import pytest
from support import REPOSITORY, text_of

TUTORIAL = (REPOSITORY / "docs/tutorial.md").read_text("utf-8")
ROUTES = re.findall(r"^### (?:```.*?```|.)*?(?=^##)", TUTORIAL, re.M | re.S)
BLOCK = re.compile(r"(?:`(?P<path>[\w./-]+)`:\n\n)?^```(?P<language>\w+)\n(?P<text>.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.M)
NOT_RUN = {"pip install path/to/glossgen", "mkdocs serve", "mkdocs gh-deploy"}


def follow(site, text):
    for block in BLOCK.finditer(text):
        if block["language"] == "console":
            for command, shown in COMMAND.findall(block["text"]):
                run(site, command, shown)
        elif block["language"] == "sh":
            assert block["text"].strip() in NOT_RUN
        else:
            assert block["path"], f"The tutorial names no file for:\n{block['text']}"
            site.write(block["path"], block["text"])


def run(site, command, shown):
    program, *args = shlex.split(command)
    if program == "rm":
        (site.root / args[0]).unlink()
        return
    done = site.run(*args) if program == "glossgen" else site.spawn(*args, program=program)
    printed = done.stdout + done.stderr
    pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines())
    assert re.fullmatch(pattern, printed), f"$ {command}\n{printed}"
    assert done.returncode == (1 if "--strict" in args and "warning[" in shown else 0)


@pytest.mark.parametrize("route", ROUTES, ids=["init", "import"])
def test_the_tutorial_leads_to_what_it_describes(site, route):
    (other_route,) = set(ROUTES) - {route}
    follow(site, TUTORIAL.replace(other_route, ""))

    assert sorted(path.name for path in site.root.glob("terms/*.yml")) == ["cache.yml", "latency.yml"]
    assert site.links("speed") == ["cache -> cache", "latency -> latency"]
    assert "Larger caches cost more." in text_of(site.page("speed"))
    assert [tag["id"] for tag in site.page("glossary").select("#cache, #latency")] == ["cache", "latency"]
    assert "cache -> cache" in site.links("glossary")
    assert re.search(r"Introduced\s*Memory", text_of(site.page("glossary/concepts").select_one("#cache")))
    assert site.dead_links() == []
    assert (site.root / ".github/workflows/glossary.yml").exists()
