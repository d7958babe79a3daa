"""Where a page does not say what its entries are, the import asks; with the user's names it guesses nothing."""

import os
import shlex
import sys
import textwrap

import pexpect
import pytest
from support import DATA

from glossgen.exchange import reading
from glossgen.exchange.origin import Origin
from glossgen.text.source import Source

DOUBTS = DATA / "doubts"
HEADED = "## Anvil\n\nA block.\n\n## Bit\n\nA tip.\n\n## Clamp\n\nIt holds.\n\n"
BOLD = "**Anvil** — A block.\n\n**Bit** — A tip.\n\n**Clamp** — It holds.\n\n"


def asked(site, name, *flags):
    done = site.run("import", name, *flags)
    assert (done.returncode, (site.root / "terms").exists()) == (1, False), done.stdout + done.stderr
    return done.stdout


def with_names(site, name, names, *flags):
    done = site.write("names.txt", names).run("import", name, "--names", "names.txt", *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    return {term["term"]: term for term in site.build().published().values()}


def cut(path, text, names):
    path.write_text(text, "utf-8")
    drafts = reading.read(Origin(path, names=Source("names.txt", names)), None).extraction.drafts
    return {draft.entry.term: draft.entry.definition for draft in drafts}


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (HEADED + "Is a term missing? Tell us.", "13: This may be the page's closing words"),
        (BOLD + "Is a term missing? Tell us.", "7: This may be the page's closing words"),
        (HEADED + "## Attribution\n\nThis glossary is free.", "13: 'Attribution' speaks of the glossary"),
        (HEADED + "## Drift\n\nA rod.\n\n## Edge\n\nA rim.\n\n## File\n\nA rasp.\n\n## Autoren\n\nWir.", "25: 'Autoren' is out of alphabetical order"),
        (HEADED + "## Need more?\n\nAsk.", "13: This may be no name: Need more?"),
        (HEADED + "## Cuts\n\n- **Mitre**: Slant.\n- **Rip**: Along.\n- **Cross**: Across.", "13: The text under 'Cuts' may be a list"),
        (HEADED + "| Term | Definition |\n|-|-|\n| Awl | A spike. |", "13: This table under 'Clamp' may hold entries"),
        ("## Tools\n\n" + HEADED, "1: 'Tools' has no definition"),
        ("**Status** — Draft.\n\n---\n\n" + BOLD, "1: A rule sets 'Status' apart"),
        (BOLD + "**Last updated** — 2024-03-01", "7: 'Last updated' has only a date"),
        (BOLD + "**Note** — A tone.", "7: This may be an entry, or a part of 'Clamp'"),
        (BOLD.replace("**Bit** —", "Awl: A spike.\n\n**Bit** —") + "**Drift** — A rod.", "3: This may be an entry"),
        ("- **Anvil**: A block.\n- An awl makes holes.\n- **Bit**: A tip.\n", "2: This may be an entry"),
        ("## Hard\n\n" + BOLD + "## Soft\n\n- **Clay**: Earth.\n", "11: These bold names may be entries too: 'Clay'"),
        ("Anvil: A block.\n\nSmiths have many.\n\nBit: A tip.\n", "3: This may be an entry"),
        ("| Term | Meaning |\n|-|-|\n| Bit | A tip. |\n\n| Old | New |\n|-|-|\n| a | b |\n", "5: This table may hold no entries"),
        ("| Icon | Meaning |\n|-|-|\n| :bulb: | A tip. |\n\n| Term | Meaning |\n|-|-|\n| Bit | A tip. |\n", "1: This table may hold no entries"),
        ("| | |\n|-|-|\n| Wort | Sinn |\n| Bit | A tip. |\n", "3: This may be the table's header"),
        ("**Adze** and **axe**\nBlades.\n\n" + BOLD, "1: These bold words in sentences may be entries too"),
        ("## Cuts\n\nA **mitre**, a **rip** or a **kerf**.\n\n## Joints\n\nA **lap**, a **butt** or a **box**.\n", "1: The words in bold may be the entries"),
        ("## Cuts\n\n- A mitre is slant.\n- A rip is long.\n\n## Joints\n\n- A lap is flat.\n- A butt meets.\n", "1: The text under 'Cuts' may be a list"),
        (HEADED + "## Joints\n\n### Lap\n\nFlat.\n\n### Butt\n\nIt meets.\n", "13: The text under 'Joints' may be a list"),
        ("Anvil - a block.\nIt is heavy - very.\nBit - a tip.\n", "2: This may be no name: It is heavy"),
        ("Anvil\n: A block.\n\n**Bit** — A tip.\n\nClamp\n: It holds.\n", "4: This may be an entry"),
        ("## Reading order\n\n- See [one](a.md)\n- Then [two](b.md)\n\n" + HEADED, "1: 'Reading order' is a list of links"),
        ("Wort\tSinn\nAnvil\tA big block.\nBit\tA small tip.\n", "1: This may be the table's header"),
        ("Anvil\n: A block.\n\nThe anvil in our example has this mark on its left side\n: 0x12\n", "4: This may be no name"),
        ("## Awl\n\nA spike.\n\n" + "## Bar\n\nOne sense.\n\n" * 3 + "## Bit\n\nA tip.\n", "5: This may be an entry"),
        ("## A\n\nAnvil, a block.\n\n## B\n\nBellows, a bag.\n", "1: Found no entries"),
        ("Anvil\nA block.\nAwl\nA spike.\n", "1: The names seem to be bare lines"),
    ],
)  # fmt: skip
def test_a_doubt_writes_nothing_and_says_why(site, text, doubt):
    assert f"a.md:{doubt}" in asked(site.write("a.md", text), "a.md")


def test_the_two_commands_work_as_printed(site):
    site.write("docs/our words.md", (DOUBTS / "bullets-under-topics.md").read_text("utf-8"))
    report = asked(site, "docs/our words.md", "--replace")
    listing, importing = (shlex.split(line)[1:] for line in report.split("\n") if line.startswith("  glossgen"))
    assert listing == ["import", "docs/our words.md", "--list-names", ">", "names.txt"]
    names = site.run(*listing[:-2]).stdout
    assert names == "# Materials\ngrog\nslip\nfrit\n# Firing\nkiln\nsoak\ncone\n# Faults\ncrazed\npinhole\ndunt\n"
    assert not (site.root / "terms").exists()
    assert site.write("names.txt", names).run(*importing).returncode == 0
    terms = site.build().published("our words")
    assert (terms["grog"]["definition"], terms["grog"]["category"]) == ("fired clay, ground up", ["Materials"])
    assert terms["crazed"]["definition"] == "A glaze is **crazed** if it has fine cracks."


def test_headings_are_categories_without_a_line_in_the_list(site):
    terms = with_names(site, DOUBTS / "bullets-under-topics.md", "grog\nslip\nfrit\nkiln\nsoak\ncone\ncrazed\npinhole\ndunt")  # fmt: skip
    assert [terms[name]["category"] for name in ("frit", "kiln", "dunt")] == [["Materials"], ["Firing"], ["Faults"]]


def test_the_guess_has_the_entries_of_a_second_shape(site):
    source = DOUBTS / "bullets-before-bold-names.md"
    assert "'PAF', 'CDT', 'FDS' and 1 more" in asked(site, source)
    assert len(with_names(site, source, site.run("import", source, "--list-names").stdout)) == 33


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_wrapped_lines(site, encoding):
    asked(site, DOUBTS / "wrapped-lines.txt")
    names = "Bisque\r\nfrit\r\n\r\n Grog \r\nKiln\r\nSlip\r\n- Where to read more\r\n".encode(encoding)
    terms = with_names(site, DOUBTS / "wrapped-lines.txt", names)
    assert (len(terms), terms["Slip"]["definition"]) == (5, "Clay thinned with water.")
    assert terms["Frit"]["definition"].endswith(
        "It is sold by Glaze Corporation and by other makers of glaze materials."
    )


def test_a_name_that_is_not_found_is_an_error_with_its_line(site):
    site.write("a.md", HEADED).write("names.txt", "Anvil\n\nBolt\nClamp\nBit\n- The end\n")
    report = asked(site, "a.md", "--names", "names.txt")
    assert "names.txt:3: 'Bolt' is not in the source" in report
    assert "is out of order: the source has it at line" in report
    assert "names.txt:6: 'The end'" in report
    assert "3 lines of the list are not found" in report


@pytest.mark.parametrize(
    ("text", "names", "entries"),
    [
        ("## Anvil\n\nA block.\n\n- Awl = A spike.\n\nBit\n: A tip.\n\n| Term | Meaning |\n|-|-|\n| Clamp | It holds. |\n",
         "Anvil\nAwl\nBit\nClamp", {"Anvil": "A block.", "Awl": "A spike.", "Bit": "A tip.", "Clamp": "It holds."}),
        (HEADED, "Anvil\nClamp", {"Anvil": "A block.\n\n## Bit\n\nA tip.", "Clamp": "It holds."}),
        (HEADED, "Anvil\n- Bit\nClamp", {"Anvil": "A block.", "Clamp": "It holds."}),
        (HEADED, "Anvil\nBit", {"Anvil": "A block.", "Bit": "A tip."}),
        ("- [Anvil](#anvil)\n- [Bit](#bit)\n\n" + HEADED, "Anvil\nBit", {"Anvil": "A block.", "Bit": "A tip."}),
        ("## Anvil - a block\n\nOf iron.\n\n## 2. Bit\n\nA tip.\n", "Anvil\nBit", {"Anvil": "a block\n\nOf iron.", "2. Bit": "A tip."}),
        ("Anvil A block.\n\nA bit is a tip.\n\nClamps hold.\n\nClamp means a grip.\n", "Anvil\nbit\nClamp",
         {"Anvil": "A block.", "bit": "A bit is a tip.\n\nClamps hold.", "Clamp": "Clamp means a grip."}),
        ("Cuts differ. A **mitre** is slant. So it meets. **Rip**: along; Cross: across.\n", "mitre\nRip\nCross",
         {"mitre": "A **mitre** is slant. So it meets.", "Rip": "along;", "Cross": "across."}),
        ("**ESC – effective capacity**\n: In series.\n\n**ADR (A Record).** Short.\n", "ESC\nADR", {"ESC": "effective capacity\n\nIn series.", "ADR (A Record)": "Short."}),
        ("## Hard\n\n- Bit: A tip.\n\n## Wet\n\nNone yet.\n\n## Soft\n\n- Clay: Earth.\n", "Bit\nClay", {"Bit": "A tip.", "Clay": "Earth."}),
        ("Bar\nPullback is a dip. Trend\nLine: a slope.\n", "Bar Pullback\nTrend Line", {"Bar Pullback": "Bar Pullback is a dip.", "Trend Line": "a slope."}),
        ("窯は焼く所。\n\n釉薬：表面のガラス。\n", "窯\n釉薬", {"窯": "窯は焼く所。", "釉薬": "表面のガラス。"}),
        ("**# of pots**: A count.\n\n**- sign**: Less.\n", "\\# of pots\n// a comment\n\\- sign", {"# of pots": "A count.", "- sign": "Less."}),
    ],
)  # fmt: skip
def test_the_source_is_cut_at_each_name_whatever_its_shape(tmp_path, text, names, entries):
    assert cut(tmp_path / "a.md", text, names) == entries


def test_any_line_may_be_a_category(site):
    site.write("a.txt", "Tools\nTongs\nA long grip.\nAnvil\nA big block.\nFuel\nCoke\nBaked coal.\n")
    terms = with_names(site, "a.txt", "# Tools\nTongs\nAnvil\n# Fuel\nCoke\n")
    assert {name: term["category"] for name, term in terms.items()} == {"Anvil": ["Tools"], "Coke": ["Fuel"], "Tongs": ["Tools"]}  # fmt: skip


def test_text_that_is_no_entry_stays_on_the_page(site):
    site.write("docs/glossary.md", f"# Words\n\n{HEADED}Is a term missing? Tell us.\n")
    terms = with_names(site, "docs/glossary.md", "Anvil\nBit\nClamp\n- Is a term", "--replace")
    assert terms["Clamp"]["definition"] == "It holds."
    assert site.read("docs/glossary.md") == "# Words\n\n<!-- glossgen: entries -->\n\nIs a term missing? Tell us.\n"


def test_a_category_with_no_entries_stays_on_the_page(site):
    legend = "## Icons\n\n| Icon | Meaning |\n|-|-|\n| ! | A warning. |"
    site.write("docs/glossary.md", f"# Words\n\n{legend}\n\n## Tools\n\n{BOLD}")
    with_names(site, "docs/glossary.md", "# Icons\n# Tools\nAnvil\nBit\nClamp", "--replace")
    assert legend in site.read("docs/glossary.md")


def test_a_heading_right_under_a_name_is_its_alias(site):
    terms = with_names(site.write("a.md", "## Bag of words\n## BoW\n\nCounts.\n\n## Cone\n\nIt bends.\n"), "a.md", "Bag of words\nCone")  # fmt: skip
    assert (terms["Bag of words"]["aliases"], terms["Bag of words"]["definition"]) == (["BoW"], "Counts.")


def test_a_list_of_bullets_has_no_names(site):
    done = site.write("a.md", HEADED).write("names.txt", "- Anvil\n- Bit").run("import", "a.md", "--names", "names.txt")
    assert "The list has no names" in done.stderr


def test_a_closing_list_of_acronyms_joins_the_entries(site):
    entries = (
        "## Terms\n\n### WBS\n\nA work breakdown structure, as a tree.\n\n### Loss on ignition\n\nWhat burns off.\n\n"
    )
    table = "## Short forms\n\n| Abbreviation | Meaning |\n|-|-|\n| WBS | Work Breakdown Structure |\n| LOI | Loss on ignition |\n"
    site.write("docs/glossary.md", entries + table)
    terms = with_names(site, "docs/glossary.md", "WBS\nLoss on ignition\nWork Breakdown Structure\nLoss on ignition", "--replace")  # fmt: skip
    assert (terms.pop("WBS")["aliases"], terms.pop("Loss on ignition")["abbreviation"], terms) == (["Work Breakdown Structure"], "LOI", {})  # fmt: skip


WORDS = {
    "Anvil": "A heavy block of iron on which a smith shapes hot metal with a hammer. See Lesson 3.",
    "Bellows": "A bag that blows air into the fire — the harder, the hotter — and that is worked by hand or foot",
    "Clinker": "What is left of the coal. There are two kinds: glassy, and crumbly. Both must be raked out.",
    "Drift": "A tapered tool that widens a hole",
    "Flux": "A powder, such as borax, that keeps the air from the metal while it is welded in the fire.",
    "Symmetry": "Sameness on both sides.",
}


@pytest.mark.parametrize("width", [50, 72, 1000])
@pytest.mark.parametrize("introduction", ["", "Smithing\nThese are the words of the forge.\n", "Note: all in use.\n\n"])
@pytest.mark.parametrize("shape", ["{}\n{}\n", "{}\n\n{}\n\n", "{}¶\n\n{}\n\n", "{} — {}\n", "{}: {}\n\n", "{}\t{}\n"])
def test_pasted_text_is_right_or_asks_and_is_right_with_its_names(tmp_path, shape, introduction, width):
    text = introduction + "".join(shape.format(*entry) for entry in WORDS.items())
    wrapped = "\n".join(textwrap.fill(line, width, expand_tabs=False, replace_whitespace=False) for line in text.split("\n"))  # fmt: skip
    assert cut(tmp_path / "a.txt", wrapped, "\n".join(WORDS)) == WORDS
    guess = reading.read(Origin(tmp_path / "a.txt"), None).extraction
    assert guess.doubts or {draft.entry.term: draft.entry.definition for draft in guess.drafts} == WORDS


@pytest.mark.parametrize("path", [*DATA.glob("samples/*.md"), *DATA.glob("losses/*.md"), *DOUBTS.glob("*.md")], ids=lambda path: path.name)  # fmt: skip
def test_the_listed_names_give_what_the_guess_gave(path):
    def entries(extraction):
        return [(each.entry.term, each.entry.definition, each.entry.category) for each in extraction.drafts]

    guess = reading.read(Origin(path), None).extraction
    listed = reading.read(Origin(path, names=Source("names.txt", "\n".join(guess.names))), None).extraction
    assert (entries(listed), listed.taken) == (entries(guess), guess.taken)


def test_records_list_their_names_and_take_no_list(site):
    site.write("a.csv", "Term,Definition\nKiln,Hot.\n").write("names.txt", "Kiln")
    assert site.run("import", "a.csv", "--list-names").stdout == "Kiln\n"
    assert "--names is for pages and text" in site.run("import", "a.csv", "--names", "names.txt").stderr


def test_a_doubtful_column_is_asked_about_and_map_holds_in_every_table(site):
    source = DOUBTS / "definition-column-per-table.md"
    assert "--map names 'imi', which is no column" in site.run("import", source, "--map", "imi=definition").stderr
    assert site.run("import", source, "--map", "意味=definition").returncode == 0
    terms = {term["term"]: term for term in site.build().published().values()}
    assert (terms["呉須"]["definition"], terms["呉須"]["category"]) == ("青い絵の具。", ["材料"])
    assert (terms["素焼き"]["fields"], terms["素焼き"]["category"]) == ({"英語名": "Bisque firing"}, ["窯"])


def on_a_terminal(site, source, editing, *answers):
    """Run an import whose editor runs `editing` on `text`. Returns its exit status and what it showed."""
    script = f"import sys, pathlib\nfile = pathlib.Path(sys.argv[1])\ntext = file.read_text('utf-8')\n{editing}\n"
    site.write("editor.py", script)
    environment = {**os.environ, "VISUAL": f'"{sys.executable}" -S editor.py', "TMPDIR": str(site.root)}
    arguments = ["-m", "glossgen", "import", source]
    child = pexpect.spawn(sys.executable, arguments, cwd=site.root, env=environment, encoding="utf-8", timeout=90)
    for prompt, answer in answers:
        child.expect_exact(prompt)
        child.sendline(answer)
    shown = child.read()
    child.close()
    return child.exitstatus, shown


CLOSED = HEADED + "## Need more?\n\nAsk.\n"


def test_a_terminal_opens_the_guess_in_the_editor(site):
    editing = "assert '// a.md:13: This may be no name' in text\nfile.write_text(text.replace('\\nNeed', '\\n- Need'), 'utf-8')"
    status, shown = on_a_terminal(site.write("a.md", CLOSED), "a.md", editing)
    assert (status, sorted(site.build().published()), list(site.root.glob("names-*"))) == (0, ["anvil", "bit", "clamp"], []), shown  # fmt: skip


def test_a_mistake_can_be_mended_at_once(site):
    editing = "file.write_text('Anvil\\nBit' if 'Bolt' in text else 'Anvil\\nBolt')"
    status, _ = on_a_terminal(site.write("a.md", CLOSED), "a.md", editing, (":2: 'Bolt' is not in the source", ""))
    assert (status, sorted(site.build().published())) == (0, ["anvil", "bit"])


def test_a_list_with_a_mistake_is_kept(site):
    status, shown = on_a_terminal(
        site.write("a.md", CLOSED), "a.md", "file.write_text('Anvil\\nBolt')", ("Correct the list?", "n")
    )
    [kept] = site.root.glob("names-*")
    assert (status, kept.read_text(), f"--names {kept}" in shown) == (1, "Anvil\nBolt", True)  # fmt: skip


@pytest.mark.parametrize(("editing", "answers"), [("file.write_text('')", []), ("pass", [("4 entries? [y/N]", "")])])
def test_an_empty_or_unsaved_list_writes_nothing(site, editing, answers):
    status, _ = on_a_terminal(site.write("a.md", CLOSED), "a.md", editing, *answers)
    assert (status, (site.root / "terms").exists()) == (1, False)


def test_a_terminal_asks_for_a_column(site):
    site.write("a.csv", "Term,Lang,Kurz\nKiln,An oven for all our pots.,A hot box for our pots.\n")
    assert "--map Lang=definition" in asked(site, "a.csv")
    assert on_a_terminal(site, "a.csv", "pass", ("Column [1]:", "2"))[0] == 0
    assert site.build().published()["kiln"]["definition"] == "A hot box for our pots."
