"""Every page format gives the same entries, and a value reads as it did in the source."""

import pytest
from support import DATA, WITH_DRAFTS, text_of

from glossgen.exchange import reading
from glossgen.exchange.origin import Origin

DOUBTS = DATA / "doubts"
TWO_TERMS = {
    "headings.rst": "Words\n=====\n\nDisk\n----\n\nIt spins.\n\nTape\n----\n\nIt winds.\n",
    "list.rst": "Words\n=====\n\nDisk\n   It spins.\n\nTape\n   It winds.\n",
    "bullets.rst": " * **Disk**: It spins.\n * **Tape**: It winds.\n",
    "table.adoc": "= Words\n\n[cols=\"1,3\"]\n|===\n|Term |Meaning\n\n|Disk\n|It spins.\n\n|Tape |It\nwinds.\n|===\n",
    "list.adoc": "Disk::\n  It spins.\nTape:: It winds.\n\nKept by us.\n",
    "unclosed.html": "<dl><dt>Disk<dd><p>It spins.<dt>Tape<dd>It winds.</dl>",
    "cards.html": "<nav>Home</nav><div><h3>Disk</h3><p>It spins.</p></div><div><h3>Tape</h3>It winds.<p hidden>No</p></div>",
    "table.html": "<table><tr><th>Term<th>Meaning<tr><td>Disk<td>It spins.<tr><td>Tape<td>It winds.</table>",
    "headless.html": "<a name=d><table><tr><th>Disk<td>It spins.</table></a><table><tr><th>Tape<td>It winds.</table>",
    "cells.html": "<table><tr><td><b>Term</b><td>Meaning<tr><td>Disk<td>It spins.<tr><td>Tape<td>It winds.</table>",
    "headless.md": "| Disk | It spins. |\n|-|-|\n| Tape | It winds. |\n",
    "french.md": "**Disk :** It spins.\n\n**Tape :** It winds.\n",
    "loose.md": "* **Disk**\n\nIt spins.\n\n* **Tape**\n\nIt winds.\n",
    "index.adoc": 'Disk:: It ((spins)).((("disk")))\nTape:: pass:[It] winds.\n',
    "letters.html": "<dl><dt>0<dt>D<dt>Disk<dd>It spins.<dt>S<dt>T<dt>Tape<dd>It winds.<dt>Y<dt>Z</dl><hr>Next",
    "letters.md": "D\nDisk\n: It spins.\n\nT\nTape\n: It winds.\n",
    "layout.html": "<table><tr><td>Menu<td><h2>Disk</h2>It spins.<h2>Tape</h2>It winds.</table>",
    "items.html": "<ul><li><h3>Disk</h3>It spins.<li><h3>Tape</h3>It winds.</ul>",
    "old.adoc": "Words\n-----\nanchor:disk[]Disk:: It spins.\nanchor:tape[]Tape:: It winds.\n\n'''\n",
    "badges.html": '<dl><dt><abbr>Disk</abbr> <span class="a">Old</span> <span class="b">Cheap</span><dd>It spins.<dt>Tape<dd>It winds.</dl>',
    "badges.md": '## Disk <small class="a">Old</small>\n\nIt spins.\n\n## Tape\n\nIt winds.\n',
    "hashes.txt": "##Disk\nIt spins.\n\n##Tape\nIt winds.\n",
    "colon alone.md": "Disk\n:\nIt spins.\n\nTape\n:\nIt winds.\n",
    "empty body.html": "<table><tbody></tbody><tr><td>Disk<td>It spins.<tr><td>Tape<td>It winds.</table>",
    "bold.html": "<p><b>Disk</b>: It spins.<br><b>Tape</b>: It winds.</p>",
    "folds.html": "<details><summary>Disk</summary>It spins.</details><details><summary>Tape</summary>It winds.</details>",
    "folds.md": "<details>\n<summary>Disk</summary>\n\nIt spins.\n</details>\n\n<details><summary><b>Tape</b></summary>It winds.</details>\n",
    "tags.md": "<h3>Disk</h3>\n\nIt spins.\n\n<h3>Tape</h3>\n\nIt winds.\n",
    "wrapped.md": '<div class="a">\n\n## Disk\n\nIt spins.\n\n</div>\n<div class="a">\n\n## Tape\n\nIt winds.\n\n</div>\n',
    "bullets.txt": "• Disk – It spins.\n• Tape – It winds.\n",
}  # fmt: skip


@pytest.mark.parametrize("name", TWO_TERMS)
def test_every_page_format_goes_one_way(site, name):
    done = site.write(name, TWO_TERMS[name]).run("import", name)
    assert (done.returncode, "no term file" in done.stdout) == (0, False), done.stdout + done.stderr
    terms = site.build().published().values()
    assert {term["term"]: term["definition"] for term in terms} == {"Disk": "It spins.", "Tape": "It winds."}


def moved(site, text):
    done = site.write("docs/glossary.md", text).run("import", "docs/glossary.md", "--replace")
    assert done.returncode == 0, done.stdout + done.stderr
    return site.build().published()


@pytest.mark.parametrize("path", [DOUBTS / "myst-title-refused.md", DATA / "samples/myst.md", DATA / "samples/myst-colon.md"])  # fmt: skip
def test_a_myst_page_moves_and_keeps_its_title(site, path):
    text = path.read_text("utf-8")
    assert "[[clay]]" in moved(site, text)["kiln"]["definition"]
    assert site.read("docs/glossary.md") == text.partition("\n")[0] + "\n"


def test_definitions_that_the_site_shows_as_code_name_the_extension(site):
    site.configure(markdown_extensions=[]).write("docs/a.md", (DOUBTS / "heading-deflist-without-extension.md").read_text())  # fmt: skip
    assert "a.md:6: The site lacks the extension def_list" in site.run("import", "docs/a.md", "--replace").stdout
    assert site.configure(markdown_extensions=["def_list"]).run("import", "docs/a.md", "--replace").returncode == 0


def test_hidden_text_is_not_published(site):
    moved(site, (DOUBTS / "hidden-text.md").read_text())
    assert not any(
        words in text_of(site.page("glossary").select_one(".glossgen")) for words in ("not for readers", "for editors")
    )


def test_a_line_break_within_a_link_parts_words(tmp_path):
    (tmp_path / "a.html").write_text('<dl><dt>Kiln<dd>See this<a href="https://a.example/">\n note</a>.</dl>')
    [kiln] = reading.read(Origin(tmp_path / "a.html"), None).extraction.drafts
    assert kiln.entry.definition == "See this [note](https://a.example/)."


def test_paragraphs_that_all_open_in_bold_have_one_shape(site):
    terms = moved(site, "**Anvil**: A block.\n\n**Awl** (or pricker) is a spike.\n\n**Bit**. A tip.\n")
    assert [term["definition"] for term in terms.values()] == ["A block.", "**Awl** (or pricker) is a spike.", "A tip."]


def test_a_heading_in_an_item_stays_in_its_item(site):
    terms = moved(site, "## Nock\n\nIt has:\n\n- <h5>noun:</h5> a thing\n\n## Ship\n\nA node.\n")
    assert terms["nock"]["definition"] == "It has:\n\n- **noun:** a thing"


def test_a_footnote_of_restructured_text_joins_its_definition(tmp_path):
    (tmp_path / "a.rst").write_text(".. glossary::\n\n   Kiln\n      An oven [#]_.\n\n.. [#] A hot one\n")
    [kiln] = reading.read(Origin(tmp_path / "a.rst"), None).extraction.drafts
    assert kiln.entry.definition == "An oven (A hot one)."


def test_a_role_with_a_tilde_shows_its_last_name():
    kiln = reading.read(Origin(DOUBTS / "tilde-role.rst"), None).extraction.drafts[0]
    assert kiln.entry.definition == "An oven for pots, modelled by `Kiln`."


def test_a_headings_number_is_kept(site):
    terms = moved(site, "## 1. Kiln\n\nAn oven.\n\n## 2. Slip\n\nRunny clay.\n")
    assert (terms["slip"]["term"], terms["slip"]["fields"]) == ("Slip", {"Number": "2"})


def test_rows_that_are_not_named_keep_their_table(site):
    site.configure(WITH_DRAFTS).write("names.txt", "Kiln\n")
    site.write("docs/a.md", "# A\n\n| Term | Meaning |\n|-|-|\n| Kiln | Hot. |\n| Total | 1 |\n")
    assert site.run("import", "docs/a.md", "--names", "names.txt", "--replace").returncode == 0
    assert "| Term | Meaning |\n|-|-|\n| Total | 1 |" in site.read("docs/a.md")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", "<dl><dt>Kiln</dt>\n<dd>" + "<div>" * 600 + "Hot." + "</div>" * 600 + "</dd></dl>"),
        ("a.md", "<dl><dt>Kiln</dt>\n<dd>" + "<b>" * 600 + "Hot." + "</b>" * 600 + "</dd></dl>"),
        ("a.rst", "".join(" " * depth + "Kiln\n" for depth in range(600))),
    ],
    ids=["html", "markdown", "rst"],
)
def test_deep_nesting_is_refused(site, name, text):
    done = site.write(name, text).run("import", name)
    assert (done.returncode, done.stderr.startswith(f"{name}:"), "nested" in done.stderr) == (1, True, True)
