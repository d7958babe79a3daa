"""`glossgen review --list`, with a script as the editor."""

import os
import sys
from itertools import product

import pexpect
import pytest
import yaml

CHAPTER = """# Heat

A **kiln** is an oven for clay. Light the kiln, watch the kiln, and empty the kiln.

The shine that `dip<T>` gives to 2*3 pots is the glaze, mostly. Stir the glaze well before use.

It is moot, as some would say of it. Add [[grog]] now.
"""
DRAFTS = {
    "kiln": "term: Kiln\ndefinition: |\n  An oven\n  for clay.\n\n  - Hot\n    - Very\nstatus: draft\n",
    "glaze": "term: Glaze\nstatus: draft\n# For the reviewer, from docs/heat.md:5: Stir the glaze.\n",
    "moot": "term: Moot\ndefinition: Open.\nsource: Quoted from its chapter and not yet reviewed.\nstatus: draft\n",
    "grog": "term: Ground pots\nabbreviation: GP\nstatus: draft\n",
}
SENTENCE = r"The shine that `dip<T>` gives to 2\*3 pots is the glaze, mostly."
EDITOR = """import sys, pathlib
file = pathlib.Path(sys.argv[1])
text = file.read_text("utf-8")
pathlib.Path("shown.txt").write_text(text, "utf-8")
def save(text, encoding="utf-8"):
    file.write_bytes(text.encode(encoding))
"""


@pytest.fixture(autouse=True)
def drafts(site, monkeypatch):
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" -S editor.py')
    monkeypatch.setattr("tempfile.tempdir", str(site.root))
    site.write("docs/heat.md", CHAPTER)
    for name, text in DRAFTS.items():
        site.write(f"terms/{name}.yml", text)


def review(site, editing, *flags):
    return site.write("editor.py", EDITOR + editing).run("review", "--list", *flags)


def replacing(*pairs):
    return "save(text" + "".join(f".replace({old!r}, {new!r})" for old, new in pairs) + ")"


def files(site):
    return {path.stem: path.read_text("utf-8") for path in (site.root / "terms").iterdir()}


def kept_lists(site):
    return list(site.root.glob("review-*"))


def test_each_draft_has_a_line_and_the_most_used_comes_first(site):
    review(site, "")
    assert [line for line in site.read("shown.txt").splitlines() if line.startswith("?")] == [
        "? kiln                    4 uses | An oven↵for clay.↵↵- Hot↵  - Very",
        f"? glaze                   2 uses | > {SENTENCE}",
        "? grog (Ground pots (GP))  1 use | > Add Ground pots now.",
        "? moot                     1 use | Open.",
        "? * | every draft in this list that still has its ?",
    ]


@pytest.mark.parametrize(
    "editing",
    [
        "",
        "save(text)",
        "save('')",
        "save('r *')",
        "save(text.replace('Open.', ''))",
        "save('\\r\\n\\r\\n'.join(line.strip() for line in sorted(text.splitlines() * 2)), 'utf-8-sig')",
    ],
)
def test_a_list_that_decides_nothing_changes_nothing(site, editing):
    assert (review(site, editing).returncode, files(site), kept_lists(site)) == (0, DRAFTS, [])


def test_one_mark_rejects_the_rest_but_for_deleted_and_reworded_lines(site):
    done = review(site, replacing(("? kiln", "a kiln"), ("? glaze", "# glaze"), ("Open.", "Unsure."), ("? *", "r *")))
    assert done.stdout.splitlines() == [
        "Rejecting 'grog' leaves 1 reference undefined; see 'glossgen check'.",
        "1 accepted, 1 rejected, 1 edited, 2 left to review.",
    ]
    after = files(site)
    assert yaml.safe_load(after.pop("_rejected")) == ["Ground pots"]
    assert after == {
        "kiln": DRAFTS["kiln"].replace("status: draft\n", ""),
        "glaze": DRAFTS["glaze"],
        "moot": "term: Moot\ndefinition: |\n  Unsure.\nstatus: draft\n",
    }
    assert kept_lists(site) == []


@pytest.mark.parametrize(
    ("old", "new", "definition"),
    [("> ", "", SENTENCE), (", mostly", "", SENTENCE.replace(", mostly", "")), (f"> {SENTENCE}", "A | b: #1", "A | b: #1")],
)  # fmt: skip
def test_a_sentence_becomes_the_definition_once_it_is_touched(site, old, new, definition):
    assert review(site, replacing(("? glaze", "a glaze"), (old, new))).returncode == 0
    assert files(site)["glaze"] == f"term: Glaze\ndefinition: |\n  {definition}\n"


def test_an_edited_definition_keeps_its_lines(site):
    review(site, replacing(("An oven", "A box")))
    assert files(site)["kiln"] == DRAFTS["kiln"].replace("An oven", "A box")


@pytest.mark.parametrize("mark", ["a", "A", "Accept", "a?", "?a", "a ?", "\t a\t"])
def test_a_verb_may_be_typed_in_any_way(site, mark):
    doubled = f"save(text + {mark + ' MOOT'!r} + '\\r\\n' + text, 'utf-16')"
    assert review(site, doubled).stdout == "1 accepted, 3 left to review.\n"
    assert files(site)["moot"] == "term: Moot\ndefinition: Open.\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("x moot", "and not 'x'"),
        ("moot", "and not 'moot'"),
        ("r mooot", "Did you mean 'moot'?"),
        ("r kiln", "Line 1 says otherwise"),
        (f"a glaze 2 uses | > {SENTENCE}", "delete the > to take the sentence"),
        ("a glaze |", "'Glaze' has no definition yet"),
        ("a moot |", "is gone from its line"),
        ("a moot 1 use Not settled.", "A definition goes after the |"),
        ("a moot | Open. ? glaze 2 uses | Shine.", "Two lines have become one"),
        ("a moot | A <blink>word.", "is shown as typed"),
        ("r moot", "terms/clay.yml:3"),
        ("a moot | Café.", "UTF-8"),
    ],
)
def test_a_mistake_names_its_line_and_the_list_is_kept(site, line, message):
    before = files(site.write("terms/clay.yml", "term: Clay\ndefinition: Earth.\nsee_also: moot\n"))
    typed = f"a kiln | My words.\n{line}\n"
    done = review(site, f"save({typed!r}, 'latin-1')")
    [kept] = kept_lists(site)
    assert (done.returncode, files(site), kept.read_text("latin-1")) == (1, before, typed)
    assert (done.stderr.startswith("Line 2: "), message in done.stderr, f"--list {kept}" in done.stdout) == (True,) * 3


def test_on_a_terminal_a_mistake_is_corrected_in_the_same_text(site):
    site.write("editor.py", EDITOR + "save(text.replace('x moot', 'a moot').replace('? moot', 'x moot').replace('Open', 'Mine'))")  # fmt: skip
    environment = {**os.environ, "TMPDIR": str(site.root)}
    arguments = ["-m", "glossgen", "review", "--list"]
    child = pexpect.spawn(sys.executable, arguments, cwd=site.root, env=environment, encoding="utf-8", timeout=120)
    child.expect_exact("Correct the list?")
    assert files(site) == DRAFTS
    child.sendline("")
    assert "1 accepted" in child.read()
    assert (files(site)["moot"], kept_lists(site)) == ("term: Moot\ndefinition: |\n  Mine.\n", [])
    shown = site.read("shown.txt").split("\n")
    faulty = next(number for number, line in enumerate(shown, 1) if line.startswith("x moot"))
    assert shown[0].startswith(f"# To correct, on line {faulty}: A line starts with")


def test_the_text_of_a_rejected_line_is_handed_back(site):
    assert "was not saved: My words." in review(site, "save('r moot | My words.')").stdout


def test_a_list_is_kept_if_the_editor_fails_after_saving(site):
    assert review(site, "sys.exit(1)").returncode == 2
    assert kept_lists(site) == []
    assert review(site, "save('a moot | Mine.'); sys.exit(1)").returncode == 2
    assert ([path.read_text() for path in kept_lists(site)], files(site)) == (["a moot | Mine."], DRAFTS)


def test_a_dry_run_shows_the_changes_and_keeps_the_list_for_the_real_one(site):
    done = review(site, "save('a moot | Mine.')", "--dry-run")
    assert ("+  Mine." in done.stdout, files(site)) == (True, DRAFTS)
    assert review(site, "save(text)", *kept_lists(site)).returncode == 0
    assert files(site)["moot"] == "term: Moot\ndefinition: |\n  Mine.\n"


def test_a_dry_run_of_the_flags_writes_nothing(site):
    done = site.run("review", "--accept", "kiln", "--reject", "moot", "--dry-run")
    assert ("-status: draft" in done.stdout, "+- Moot" in done.stdout, files(site)) == (True, True, DRAFTS)
    assert site.run("review", "--dry-run").returncode == 2


def test_no_line_silently_replaces_a_newer_definition(site):
    newer = DRAFTS["moot"].replace("Open.", "Newer.")
    done = review(site, f"save('a moot | Mine.'); pathlib.Path('terms/moot.yml').write_text({newer!r})")
    assert "Line 1: terms/moot.yml changed meanwhile" in done.stderr
    [kept] = kept_lists(site)
    os.utime(kept, (0, 0))
    assert "changed meanwhile" in review(site, "save(text)", kept).stderr
    assert files(site)["moot"] == newer


def test_with_no_terminal_and_no_editor_it_does_not_wait(site, monkeypatch):
    monkeypatch.delenv("VISUAL")
    monkeypatch.delenv("EDITOR", raising=False)
    done = site.run("review", "--list")
    assert (done.returncode, "set EDITOR" in done.stderr) == (2, True)


BLOCK = "- term: {0}  # {0}\n  # On {0}\n  status: draft\n"
BRACES = "{{term: {0}, status: draft}}"
SHAPES = {
    "a list": lambda names: "".join(map(BLOCK.format, names)),
    "under a key, with CRLF": lambda names: ("terms:\n" + "".join(map(BLOCK.format, names))).replace("\n", "\r\n"),
    "brackets": lambda names: f"[{', '.join(map(BRACES.format, names))}]",
    "brackets, a line each": lambda names: "[\n" + "".join(f"  # On {name}\n  {BRACES.format(name)},\n" for name in names) + "]\n",
    "documents": lambda names: "---\n".join(f"term: {name}\nstatus: draft\n" for name in names),
}  # fmt: skip


@pytest.mark.parametrize("shape", SHAPES)
def test_any_answers_for_the_drafts_of_one_file(site, shape):
    """Each of the 27 ways to answer for three entries has a file of its own."""
    verbs = {}
    for number, answers in enumerate(product("ars", repeat=3)):
        names = [f"w{number}{letter}" for letter in "xyz"]
        site.write(f"terms/list-{number}.yml", SHAPES[shape](names))
        verbs |= dict(zip(names, answers, strict=True))
    typed = "\n".join(f"{verb} {name} | Is, {name}: yes." for name, verb in verbs.items())
    assert review(site, f"save({typed!r})").stdout.endswith("27 accepted, 27 rejected, 27 edited, 31 left to review.\n")
    left = "".join(text for name, text in files(site).items() if name.startswith("list"))
    assert yaml.safe_load(files(site)["_rejected"]) == [name for name, verb in verbs.items() if verb == "r"]
    assert all((f"Is, {name}: yes." in left) == (verb != "r") for name, verb in verbs.items())
    assert left.count("status: draft") == 27
    assert left.count("# On") == SHAPES[shape](verbs).count("# On")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- {a}\n- {b}\n- {c}\n", "- {c}\n"),
        ("[{c}, {a}, {b}]\n", "[{c}]\n"),
        ("[{a}, {b}]\n", None),
        ("terms:\n  - {a}\n  - {b}\n", None),
    ],
)
def test_several_rejections_leave_a_tidy_file_or_none(site, before, after):
    entries = {name: BRACES.format(name) for name in "abc"}
    site.write("terms/all.yml", before.format(**entries)).write("terms/_rejected.yml", "[Old]\n")
    assert site.run("review", "--reject", "a", "--reject", "b").returncode == 0
    assert (files(site).get("all"), files(site)["_rejected"]) == (after and after.format(**entries), "[Old, a, b]\n")


@pytest.mark.parametrize(
    ("extensions", "chapter", "offered"),
    [
        (None, "Clay shrinks by $a_1 * b$ each day. This is called a *glaze*.", r"Clay shrinks by \(a_1 * b\) each day. This is called a glaze."),
        (["glossgen.mathml"], "A glaze of $a_1$ costs `x`: five pence.", "A glaze of $a_1$ costs `x`: five pence."),
    ],
)  # fmt: skip
def test_an_offered_sentence_is_all_that_is_shown_with_its_formulas(site, extensions, chapter, offered):
    if extensions:
        site.configure(markdown_extensions=extensions)
    review(site.write("docs/heat.md", chapter), "")
    assert f"| > {offered}\n" in site.read("shown.txt")
