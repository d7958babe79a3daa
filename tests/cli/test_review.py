"""`glossgen review`, on a real pseudo-terminal and without one."""

import json
import os
import sys

import pexpect
import pytest
import yaml
from support import text_of

CHAPTER = """# Heat

A **kiln** is an oven for clay. Light the kiln, watch the kiln, and empty the kiln. The kiln cools slowly.

## Coats

This is called a **glaze**. Stir the glaze. Brush the glaze on. Let the glaze dry.

## Other words

A **furnace** is an oven for metal, and the furnace is like a kiln. Mind the furnace.

It is **moot**, and moot it stays. A **grog** is a powder of old pots.
"""
EDITOR = """import sys, pathlib
file = pathlib.Path(sys.argv[1])
file.write_text(file.read_text().rstrip() + pathlib.Path("typed.txt").read_text())
"""


@pytest.fixture
def drafted(site):
    site.write("docs/heat.md", CHAPTER).write("editor.py", EDITOR).run("discover", "--write")
    return site


class Terminal:
    def __init__(self, site):
        environment = os.environ | {"VISUAL": f'"{sys.executable}" editor.py', "TERM": "xterm"}
        command = ["-m", "glossgen", "review"]
        self.process = pexpect.spawn(
            sys.executable, command, cwd=site.root, env=environment, encoding="utf-8", timeout=120
        )

    def answer(self, shown, keys, question="uit?"):
        self.process.expect_exact(shown)
        self.process.expect_exact(question)
        self.process.send(keys)

    def ends_with(self, summary):
        self.process.expect_exact(summary)
        self.process.expect(pexpect.EOF)
        self.process.close()
        return self.process.exitstatus == 0


def test_one_key_decides_each_draft_and_the_site_follows(drafted):
    terminal = Terminal(drafted.write("typed.txt", "\n  A glassy coat.\n"))
    terminal.process.expect_exact("[1/5] Kiln")
    terminal.answer("would add 2 links", "a")
    terminal.answer("This is called a glaze.", "e")
    assert "status" not in drafted.read("terms/kiln.yml")  # saved at once
    terminal.answer("[3/5] Furnace", "l")
    terminal.answer("An alias of", "kiln\r", question=":")
    terminal.answer("[4/5] Moot", "R")
    terminal.answer("[5/5] Grog", "s")
    assert terminal.ends_with("2 accepted, 1 made an alias, 1 rejected, 1 left to review.")
    assert drafted.read("terms/glaze.yml") == "term: Glaze\ndefinition: |\n  A glassy coat.\n"
    assert yaml.safe_load(drafted.read("terms/_rejected.yml")) == ["Moot"]
    assert drafted.build().links("heat") == ["kiln -> kiln", "glaze -> glaze", "furnace -> kiln"]
    assert {key: term["status"] for key, term in drafted.published().items()} == {
        "glaze": "published", "grog": "draft", "kiln": "published"
    }  # fmt: skip
    assert json.loads(drafted.run("discover", "--format", "json").stdout) == []


def test_a_refused_answer_keeps_the_draft_and_the_edit_and_an_interrupt_loses_nothing(drafted):
    terminal = Terminal(drafted.write("typed.txt", "\n  A glassy coat.\nalias: [\n"))
    terminal.answer("[1/5] Kiln", "a")
    terminal.answer("[2/5] Glaze", "a")
    terminal.answer("Not saved. 'Glaze' has no definition yet.", "e")
    terminal.answer("Not saved. Line", "l")
    terminal.answer("An alias of", "kilm\r", question=":")
    drafted.write("editor.py", EDITOR.replace(".rstrip() +", '.replace("alias: [", "") or'))
    terminal.answer("Did you mean 'Kiln'?", "e")
    terminal.answer("[3/5] Furnace", "\x03")
    assert terminal.ends_with("2 accepted, 3 left to review.")
    assert "A glassy coat." in drafted.read("terms/glaze.yml")


def test_with_no_terminal_it_lists_and_flags_decide(drafted):
    assert drafted.run("review").stdout.splitlines()[:2] == [
        "kiln: Kiln (6 uses on 1 page; would add 2 links)",
        "  An oven for clay.",
    ]
    assert drafted.run("review", "--accept", "kiln", "--reject", "moot", "--reject", "grog").returncode == 0
    assert drafted.read("terms/kiln.yml") == "term: Kiln\ndefinition: |\n  An oven for clay.\n"
    assert yaml.safe_load(drafted.read("terms/_rejected.yml")) == ["Moot", "Grog"]
    assert not (drafted.root / "terms/moot.yml").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--accept", "kiln", "--accept", "glaze"], "'Glaze' has no definition yet."),
        (["--accept", "kiln", "--reject", "mooot"], "Did you mean 'moot'?"),
        (["--accept", "kiln", "--reject", "kiln"], "cannot be both"),
        (["--reject", "clay"], "'Clay' is no draft."),
        (["--reject", "grog"], "terms/clay.yml"),
    ],
)
def test_a_wrong_flag_changes_nothing(drafted, flags, message):
    drafted.write("terms/clay.yml", "term: Clay\ndefinition: Earth.\nsee_also: grog\n")
    before = {path: path.read_bytes() for path in (drafted.root / "terms").iterdir()}
    result = drafted.run("review", *flags)
    assert (result.returncode > 0, message in result.stderr) == (True, True)
    assert {path: path.read_bytes() for path in (drafted.root / "terms").iterdir()} == before


DRAFT = "term: Moot\n{0}status: draft  # unsure\n"
OTHER = "term: Clay  # keep\n{0}definition: Earth.\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"- {DRAFT}- {OTHER}".format("  "), f"- {OTHER}".format("  ")),
        (f"# Ours\n- {OTHER}- {DRAFT}".format("  "), f"# Ours\n- {OTHER}".format("  ")),
        (f"terms:\n  - {DRAFT}  - {OTHER}".format("    "), f"terms:\n  - {OTHER}".format("    ")),
        (
            f"{OTHER}---\n{DRAFT}---\nterm: B\nsee: clay\n".format(""),
            f"{OTHER}---\n\n---\nterm: B\nsee: clay\n".format(""),
        ),
        ("[{term: Moot, status: draft}, {term: Clay, definition: d}]\n", "[{term: Clay, definition: d}]\n"),
    ],
)
def test_a_rejected_draft_leaves_the_rest_of_its_file(site, before, after):
    assert site.write("terms/all.yml", before).run("review", "--reject", "moot").returncode == 0
    assert site.read("terms/all.yml") == after


@pytest.mark.parametrize("listed", ["", "# Ours", "[Old]\n", "\ufeff- Old  # why\r\n"])
def test_the_list_of_rejected_names_grows_as_it_is_written(site, listed):
    site.write("terms/_rejected.yml", listed).write("terms/a.yml", "term: 'Yes, or: no'\nstatus: draft")
    assert site.run("review", "--reject", "a").returncode == 0
    assert yaml.safe_load(site.read("terms/_rejected.yml")) == ["Old"] * ("Old" in listed) + ["Yes, or: no"]


def test_no_command_offers_a_rejected_name(site):
    site.terms("Clay").write("terms/_rejected.yml", "- kilns\n- LOI\n- Wheel\n")
    site.write("docs/a.md", "A **kiln** is an oven. A [[wheel]], a [[rib]]. The LOI, the LOI and the LOI.")
    assert json.loads(site.run("discover", "--format", "json").stdout) == []
    assert [each["term"] for each in json.loads(site.run("missing", "--format", "json").stdout)] == ["rib"]
    assert json.loads(site.run("suggest", "--kind", "acronym", "--format", "json").stdout) == []


def test_a_file_of_that_name_with_terms_is_still_a_term_file(site):
    site.write("terms/_rejected.yml", "- {term: Reject, definition: A bad pot.}\n")
    assert list(site.build().published()) == ["reject"]


def test_a_draft_is_marked_or_absent_wherever_its_text_could_go(site):
    site.configure({"term_pages": True, "key_terms": True}).write("docs/heat.md", CHAPTER)
    site.terms({"term": "Kiln", "definition": "Unchecked words.", "status": "draft"}).build()
    for url in ("heat", "glossary", "glossary/concepts", "glossary/chapters", "glossary/categories"):
        assert "Kiln Draft" in text_of(site.page(url)).replace("KilnDraft", "Kiln Draft"), url
    assert "Kiln (Draft)" in text_of(site.page("glossary/chapters").details)
    assert "Kiln (Draft)" in (site.output / "search/search_index.json").read_text()
    assert not site.soup("glossary").select("script[type='application/ld+json']")
    for style in ("markdown", "csv", "json", "skos", "anki", "words"):
        exported = site.run("export", "--format", style).stdout.lower()
        assert "draft" in exported or "kiln" not in exported, style


def test_undo_takes_answers_back_byte_for_byte(drafted):
    before = {path: path.read_bytes() for path in (drafted.root / "terms").iterdir()}
    terminal = Terminal(drafted)
    for shown, key in [("Kiln", "a"), ("Glaze", "s"), ("Furnace", "r"), ("Moot", "u"), ("Furnace", "u"), ("Glaze", "u"), ("Kiln", "u")]:  # fmt: skip
        terminal.answer(f"/5] {shown}", key)
    terminal.answer("There is nothing to undo.", "q")
    assert terminal.ends_with("5 left to review.")
    assert {path: path.read_bytes() for path in (drafted.root / "terms").iterdir()} == before


def test_a_comment_on_the_status_goes_with_it(site):
    site.write("terms/all.yml", "- term: Kiln  # keep\n  status: draft  # check\n  definition: An oven.\n")
    assert site.run("review", "--accept", "kiln").returncode == 0
    assert site.read("terms/all.yml") == "- term: Kiln  # keep\n  definition: An oven.\n"
