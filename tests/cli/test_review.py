"""`glossgen review`, on a real pseudo-terminal and without one."""

import json
import os
import sys
import termios
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, chdir, redirect_stderr, redirect_stdout
from textwrap import indent
from unittest.mock import patch

import pexpect
import pytest
import yaml
from pexpect.fdpexpect import fdspawn
from support import text_of

from glossgen.cli.main import main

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


def review_on(device, site):
    environment = {"VISUAL": f'"{sys.executable}" -S editor.py', "TERM": "xterm"}
    with (
        os.fdopen(device, encoding="utf-8") as keys,
        os.fdopen(device, "w", encoding="utf-8", closefd=False) as screen,
        patch("sys.stdin", keys),
        patch.dict(os.environ, environment),
        redirect_stdout(screen),
        redirect_stderr(screen),
        chdir(site.root),
    ):
        return main(["review"])


class Terminal(ExitStack):
    """A pseudo-terminal on which `review` runs in a thread, which saves a second over a process."""

    def start(self, site):
        ours, theirs = os.openpty()
        self._status = self.enter_context(ThreadPoolExecutor(1)).submit(review_on, theirs, site)
        self.screen = fdspawn(ours, encoding="utf-8", timeout=120, use_poll=True)
        self.callback(os.close, ours)  # hanging up ends a review that a failed test left waiting

    def answer(self, shown, keys, question="uit?"):
        self.screen.expect_exact(shown)
        self.screen.expect_exact(question)
        # What is typed before a question starts to listen for its key is thrown away.
        deadline = time.monotonic() + self.screen.timeout
        while question != ":" and termios.tcgetattr(self.screen.child_fd)[3] & termios.ICANON:
            assert time.monotonic() < deadline
            time.sleep(0.01)
        self.screen.send(keys)

    def ends_with(self, summary):
        self.screen.expect_exact(summary)
        self.screen.expect(pexpect.EOF)
        return self._status.result() == 0


@pytest.fixture
def terminal():
    with Terminal() as terminal:
        yield terminal


def test_one_key_decides_each_draft_and_the_site_follows(drafted, terminal):
    terminal.start(drafted.write("typed.txt", "\n  A glassy coat.\n"))
    terminal.screen.expect_exact("[1/5] Kiln")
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
    assert list(drafted.published()) == ["glaze", "kiln"]
    assert "status: draft" in drafted.read("terms/grog.yml")
    assert json.loads(drafted.run("discover", "--format", "json").stdout) == []


def test_a_refused_answer_keeps_the_draft_and_the_edit_and_an_interrupt_loses_nothing(drafted, terminal):
    terminal.start(drafted.write("typed.txt", "\n  A glassy coat.\nalias: [\n"))
    terminal.answer("[1/5] Kiln", "a")
    terminal.answer("[2/5] Glaze", "a")
    terminal.answer("'Glaze' has no definition yet.", "r", question="for no.")
    terminal.answer("", "e")
    terminal.answer("Not saved. Line", "l")
    terminal.answer("An alias of", "kilm\r", question=":")
    drafted.write("editor.py", EDITOR.replace(".rstrip() +", '.replace("alias: [", "") or'))
    terminal.answer("Did you mean 'Kiln'?", "\r", question=":")
    terminal.answer("", "e")
    terminal.answer("[3/5] Furnace", "\x03")
    assert terminal.ends_with("2 accepted, 3 left to review.")
    assert "A glassy coat." in drafted.read("terms/glaze.yml")


def test_a_digit_starts_the_definition_from_its_sentence(drafted, terminal):
    terminal.start(drafted.write("typed.txt", " It shines.\n"))
    terminal.answer("[1/5] Kiln", "s")
    terminal.answer("[1] docs/heat.md:7: This is called a glaze.", "1")
    terminal.answer("[3/5] Furnace", "q")
    assert terminal.ends_with("1 accepted, 4 left to review.")
    assert drafted.read("terms/glaze.yml") == "term: Glaze\ndefinition: |\n  This is called a glaze. It shines.\n"


def test_accepting_a_draft_with_no_definition_offers_its_sentences(site, terminal):
    site.write("docs/a.md", "Any claim about 2*3 or `a<b>` is moot in this book.").write("terms/moot.yml", MOOT)
    terminal.start(site)
    terminal.answer("[1/1] Moot", "a")
    terminal.answer("no definition yet.", "1", question="for no.")
    assert terminal.ends_with("1 accepted, 0 left to review.")
    assert "Any claim about 2*3 or a<b> is moot in this book." in text_of(site.build().page("glossary"))


@pytest.mark.parametrize("keys", ["\x1b[A", "\x1bOA", "\x1br", "\r", "9", "a rare pasted text\r" + "r" * 14])
def test_arrow_keys_and_pasted_text_answer_nothing(drafted, terminal, keys):
    terminal.start(drafted)
    terminal.answer("[1/5] Kiln", keys)
    while not terminal.screen.expect_exact([pexpect.TIMEOUT, "left to review."], timeout=0.2):
        terminal.screen.send("\x04")
    assert terminal.screen.before.rstrip().endswith("\n5")


def test_a_part_of_a_name_lists_the_terms_that_an_alias_may_be_of(site, terminal):
    terminal.start(site.terms("Ball clay", "China clay", "Kiln").write("terms/moot.yml", MOOT))
    terminal.answer("[1/1] Moot", "l")
    terminal.answer("An alias of", "cla\r", question=":")
    terminal.answer("Ball clay; China clay.", "ball\x1b[D clay\r", question=":")
    assert terminal.ends_with("1 made an alias, 0 left to review.")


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


LICENCE = "# Copyright Ann Potter\n"
OLD = "# - term: Old\n#   definition: Gone for now.\n"
SCHEMA = "# yaml-language-server: $schema=term.schema.json\n"
QUOTATION = "# For the reviewer, from docs/a.md:1: It is moot.\n"
MOOT = "{term: Moot, status: draft}"
CLAY = "{term: Clay, definition: Earth.}"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"{LICENCE}- {DRAFT}{OLD}".format("  "), LICENCE + OLD),
        (f"- {DRAFT}{OLD}".format("  "), OLD),
        (f"- # One\n  # Two\n  {DRAFT}- {OTHER}".format("  "), f"# One\n  # Two\n- {OTHER}".format("  ")),
        (f"term: Moot\n{OLD}status: draft\n", OLD),
        (f"{LICENCE}{DRAFT}{QUOTATION}".format(""), f"{LICENCE}\n"),
        (f"{DRAFT}{QUOTATION}# ---\n# term: Old\n".format(""), "\n# ---\n# term: Old\n"),
        (f"category: Pots  # ours\nterms:\n  - {MOOT}\n{OLD}", f"category: Pots  # ours\nterms:\n{OLD}"),
        (f"- {CLAY}\n---\nterms:\n{OLD}- {MOOT}\n", f"- {CLAY}\n---\nterms:\n{OLD}"),
        (f"[\n{OLD}{MOOT},\n]\n", f"[\n{OLD}]\n"),
        (f"[{MOOT},\n{OLD}{CLAY}]\n", f"[\n{OLD}{CLAY}]\n"),
        (f"[{CLAY},  # earth, or mud\n{MOOT}]\n", f"[{CLAY}  # earth, or mud\n]\n"),
    ],
)
def test_what_the_user_wrote_around_a_rejected_draft_stays(site, before, after):
    site.write("terms/moot.yml", before).terms("Kiln")
    assert site.run("review", "--reject", "moot").returncode == 0
    assert site.read("terms/moot.yml") == after
    assert site.check() == []


@pytest.mark.parametrize(
    "text", [f"{SCHEMA}{DRAFT}{QUOTATION}".format(""), f"---\n- {DRAFT}".format("  "), f"[{MOOT}]"]
)
def test_a_file_with_nothing_else_of_the_users_goes_with_its_draft(site, text):
    assert site.write("terms/moot.yml", text).run("review", "--reject", "moot").returncode == 0
    assert not (site.root / "terms/moot.yml").exists()


def test_an_overridden_entry_beside_a_rejected_draft_stays(site):
    site.write("terms/a.yml", f"- {CLAY}\n- {MOOT}\n").terms({"term": "Clay", "overrides": True})
    assert site.run("review", "--reject", "moot").returncode == 0
    assert site.read("terms/a.yml") == f"- {CLAY}\n"


def test_a_draft_that_becomes_an_alias_leaves_its_files_comments(site, terminal):
    terminal.start(site.terms("Clay").write("terms/moot.yml", f"{LICENCE}- {MOOT}\n{OLD}"))
    terminal.answer("[1/1] Moot", "l")
    terminal.answer("An alias of", "clay\r", question=":")
    assert terminal.ends_with("1 made an alias, 0 left to review.")
    assert site.read("terms/moot.yml") == LICENCE + OLD


TYPIST = """import sys, pathlib, shutil
shutil.copy(sys.argv[1], "shown.txt")
shutil.copy("typed.txt", sys.argv[1])
"""
TYPED = "# Ask Bob\nterm: Moot  # sic\nsource: My book\n\nfields:\n  Use: |\n    Rare.\ndefinition: Open.\n# The end\n"


def typing(terminal, site, before, typed, editor=TYPIST):
    site.write("terms/moot.yml", before).write("typed.txt", typed).write("editor.py", editor)
    terminal.start(site)
    terminal.answer("] Moot", "e")
    return terminal


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [
        (f"{LICENCE}term: Moot\nplural: Meet\nstatus: draft\n{QUOTATION}{OLD}", TYPED, LICENCE + TYPED + OLD),
        (
            f"terms:\r\n  - {MOOT}\r\n  - {CLAY}\r\n",
            TYPED,
            f"terms:\n  - {indent(TYPED, '    ').lstrip()}  - {CLAY}\n".replace("\n", "\r\n"),
        ),
        (f"[{MOOT}, {CLAY}]", "{term: Moot, see: clay}  # so", f"[{{term: Moot, see: clay}}  # so\n , {CLAY}]"),
        (f"- {MOOT}\n", "term: Mute\ndefinition: Open.", "- term: Mute\n  definition: Open.\n"),
        (MOOT, "term: Moot\nid: mute\nstatus: deprecated\ndefinition: Open.", None),
        (MOOT, "term: Moot\nstatus: draft  # not yet", None),
        (MOOT, "term: Moot\nid: mute\nstatus: draft", None),
    ],
    ids=["a file", "a list", "brackets", "a new name", "an id and a status", "still a draft", "a draft with a new id"],
)
def test_an_edit_is_saved_as_it_was_typed(site, terminal, before, typed, after):
    summary = "1 edited, 1 left" if "draft" in typed else "1 accepted, 0 left"
    assert typing(terminal, site, before, typed).ends_with(summary)
    assert (site.root / "terms/moot.yml").read_bytes().decode() == (after or typed)
    assert site.check() == []


def test_a_draft_that_is_renamed_gets_the_id_of_its_new_name_until_that_is_undone(site, terminal):
    chapter = "A **moot** is a meeting of the town. [[Moots]] and [[moot|one]]."
    site.write("docs/index.md", chapter).write("terms/z.yml", "term: Zed\nstatus: draft\nsee_also: moot\n")
    before = {path: path.read_bytes() for path in site.root.glob("terms/*")} | {
        site.root / "terms/moot.yml": MOOT.encode()
    }
    typing(terminal, site, MOOT, "term: Town meeting\ndefinition: Open.")
    terminal.screen.expect_exact("Accepted")
    assert site.read("terms/town-meeting.yml") == "term: Town meeting\ndefinition: Open.\naliases: [Moot]"
    assert site.build().links() == ["moot -> town-meeting", "Moots -> town-meeting", "one -> town-meeting"]
    assert (site.check(), json.loads(site.run("discover", "--format", "json").stdout)) == ([], [])
    terminal.answer("Zed", "u")
    terminal.answer("Moot", "q")
    assert terminal.ends_with("2 left")
    assert ({path: path.read_bytes() for path in site.root.glob("terms/*")}, site.read("docs/index.md")) == (
        before,
        chapter,
    )


@pytest.mark.parametrize(("options", "name"), [({}, "Clay!"), ({"publish_drafts": True}, "Meeting")])
def test_a_renamed_draft_keeps_an_id_that_is_published_or_whose_successor_is_taken(site, terminal, options, name):
    site.configure(options).terms("Clay")
    assert typing(terminal, site, f"- {MOOT}\n", f"term: {name}\ndefinition: Open.").ends_with("1 accepted")
    assert set(site.build().published()) == {"clay", "moot"}


def test_the_editor_shows_every_key_and_comment_of_the_entry(site, terminal):
    before = f"- {CLAY}\n- term: Moot  # sic\n  status: draft  # unsure\n  # From Bob\n  source: His book\n"
    assert typing(terminal, site, before, TYPED).ends_with("1 accepted")
    shown = site.read("shown.txt").partition("\n")[2]
    assert shown == "term: Moot  # sic\n# unsure\n# From Bob\nsource: His book\ndefinition: |\n  \n"


@pytest.mark.parametrize(
    ("typed", "editor", "error"),
    [
        ("\nterm: Moot\nsorce: My words\n", TYPIST, "Line 3: 'sorce' is not a known key"),
        ("term: Moot\ndefinition: My words\nsee_also: gone", TYPIST, "No term is called 'gone'"),
        ("# My words", TYPIST, "must hold one entry"),
        (b"term: Moot\ndefinition: My words \xe9", TYPIST, "UTF-8"),
        ("term: Moot\ndefinition: My words", TYPIST + "sys.exit(1)", "Editing failed"),
    ],
)
def test_a_refused_edit_is_handed_back(site, terminal, typed, editor, error):
    before = f"{LICENCE}- {CLAY}\n- {MOOT}\n"
    typing(terminal, site, before, typed, editor)
    terminal.answer(error, "q")
    terminal.screen.expect_exact("This text for 'moot' was not saved")
    assert terminal.ends_with("My words")
    assert site.read("terms/moot.yml") == before


def test_an_edit_does_not_silently_replace_one_made_in_the_file_meanwhile(site, terminal):
    meddling = TYPIST + "open('terms/moot.yml', 'w').write('term: Moot\\nstatus: draft\\nplural: Meet')"
    typing(terminal, site, MOOT, TYPED, meddling)
    terminal.answer("meanwhile. Save again to replace it.", "e")
    assert terminal.ends_with("1 accepted")
    assert site.read("shown.txt") == TYPED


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
    site.configure({"term_pages": True, "key_terms": True, "publish_drafts": True}).write("docs/heat.md", CHAPTER)
    site.terms({"term": "Kiln", "definition": "Unchecked words.", "status": "draft"}).build()
    for url in ("heat", "glossary", "glossary/concepts", "glossary/chapters", "glossary/categories"):
        assert "Kiln Draft" in text_of(site.page(url)).replace("KilnDraft", "Kiln Draft"), url
    assert "Kiln (Draft)" in text_of(site.page("glossary/chapters").details)
    assert "Kiln (Draft)" in (site.output / "search/search_index.json").read_text()
    assert not site.soup("glossary").select("script[type='application/ld+json']")
    for style in ("markdown", "csv", "json", "skos", "anki", "words"):
        exported = site.run("export", "--format", style).stdout.lower()
        assert "draft" in exported or "kiln" not in exported, style


def test_undo_takes_answers_back_byte_for_byte(drafted, terminal):
    before = {path: path.read_bytes() for path in (drafted.root / "terms").iterdir()}
    terminal.start(drafted)
    for shown, key in [("Kiln", "a"), ("Glaze", "s"), ("Furnace", "r"), ("Moot", "u"), ("Furnace", "u"), ("Glaze", "u"), ("Kiln", "u")]:  # fmt: skip
        terminal.answer(f"/5] {shown}", key)
    terminal.answer("There is nothing to undo.", "q")
    assert terminal.ends_with("5 left to review.")
    assert {path: path.read_bytes() for path in (drafted.root / "terms").iterdir()} == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- term: Kiln  # a\n  status: draft  # b\n  see: clay\n", "- term: Kiln  # a\n  # b\n  see: clay\n"),
        ("- status: draft  # b\n  term: Kiln\n  see: clay\n", "- # b\n  term: Kiln\n  see: clay\n"),
        ("status: draft  # b\nterm: Kiln\nsee: clay\n", "# b\nterm: Kiln\nsee: clay\n"),
        ("term: Kiln\ndefinition: |\n  Hot. \nstatus: draft  # b", "term: Kiln\ndefinition: |\n  Hot. \n# b"),
        ("{term: Kiln, see: clay,  # b\n status: draft}", "{term: Kiln, see: clay\n # b\n              }"),
    ],
)
def test_a_comment_on_the_status_stays(site, before, after):
    site.terms("Clay").write("terms/kiln.yml", before)
    assert site.run("review", "--accept", "kiln").returncode == 0
    assert site.read("terms/kiln.yml") == after


def test_our_own_hint_goes_with_the_status(site):
    site.run("new", "Kiln")
    site.write("terms/kiln.yml", site.read("terms/kiln.yml").replace("|\n", "|\n  An oven."))
    assert site.run("review", "--accept", "kiln").returncode == 0
    assert site.read("terms/kiln.yml").endswith("term: Kiln\ndefinition: |\n  An oven.\n")


def test_an_edit_that_drops_the_braces_of_a_list_in_brackets_is_told_so(site, terminal):
    typing(terminal, site, f"[{MOOT}]", "term: Moot\ndefinition: Open.")
    terminal.answer("an entry stays between { and }.", "q")
    assert terminal.ends_with("1 left to review.")
