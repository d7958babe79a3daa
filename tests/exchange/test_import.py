import openpyxl
import pytest
from support import WITH_DRAFTS

from glossgen.cli.main import main


def imported(site, name, content=None, *flags):
    if content is not None:
        site.write(name, content)
    assert main(["import", str(site.root / name), "-f", str(site.root / "mkdocs.yml"), *flags]) == 0
    return site.build().published()


def pick(terms, *keys):
    return {id: tuple(term[key] for key in keys) for id, term in terms.items()}


SAME_TWO_TERMS = {
    "headings.md": "# Words\n\nIntro.\n\n## D\n\n### Disk\n\nIt spins.\n\n---\n\n## T\n\n### Tape\nIt winds.\n",
    "deflist.md": "# Words\n\nDisk\n:   It spins.\n\nTape\n\n: It winds.\n",
    "bold.md": "# Words\n\n## D\n\n**Disk** — It spins.\n\n## T\n\n**Tape:** It winds.\n",
    "dashes.md": "## D\nDisk — It spins.\nTape - It winds.\n",
    "table.md": "| Term | Meaning |\n|:--|--|\n| **Disk** | It spins. |\n| `Tape` | It winds. |\n",
    "abbr.md": "<!-- shared -->\n*[Disk]: It spins.\n*[Tape]: It winds.",
    "colons.md": "# Words\n\nDisk: It spins.\n\nTape: It winds.\n",
    "no dash.md": "## X, Y, Z\n\n**Disk** It spins.\n\n<!--\n**Drum** — Not ready.\n-->\n\n**Tape**：It winds.\n\n[Top](#words)\n",
    "prefixed.csv": "Keyword,Term,Term Definition\n,Disk,It spins.\n,Tape,It winds.\n",
    "plain.csv": "Term,Definition\nDisk,It spins.\nTape,It winds.\n",
    "excel.csv": "\ufeffsep=;\r\nOur words;;\r\n;;\r\n;TERM ;Description\r\n;Disk;It spins.\r\n;;\r\n;Tape;\"It winds.\"\r\n",
    "unicode.txt": "Term\tDefinition\r\nDisk\tIt spins.\r\nTape\tIt winds.\r\n".encode("utf-16"),
    "words.rst": "Words\n=====\n\n.. glossary::\n   :sorted:\n\n   Disk\n      It spins.\n\n   .. a comment\n\n   Tape : t\n      It winds.\n",
}  # fmt: skip


@pytest.mark.parametrize("name", SAME_TWO_TERMS)
def test_every_way_of_writing_two_terms(site, name):
    terms = imported(site, name, SAME_TWO_TERMS[name])
    assert pick(terms, "term", "definition", "category") == {
        "disk": ("Disk", "It spins.", []),
        "tape": ("Tape", "It winds.", []),
    }


def test_headings_keep_anchors_links_and_parts(site, capsys):
    text = (
        "# Words\n\n## Hard disk drive (HDD) {#hdd}\n\nNot a [tape](#tape), [reel](#tape) or [drum](#drum). See [more][m].\n\n"
        "### Example\n\n```\n## no heading [x](#tape)\n```\n\n## Tape\n\nA <think> tag, $\\nope$.\n\nSee also: [HDD](#hdd)\n\n"
        "## Drive\n\nSee [HDD](#hdd).\n\n## Tape\n\nSticky.\n\n[m]: https://a.example/m\n"
    )
    terms = imported(site, "a.md", text)
    assert terms["hdd"]["definition"] == (
        "Not a [[tape]], [[tape|reel]] or drum. See [more](https://a.example/m).\n\n### Example\n\n```\n## no heading [x](#tape)\n```"
    )
    assert pick(terms, "term", "see", "see_also") == {
        "drive": ("Drive", "hdd", []), "hdd": ("Hard disk drive", None, []), "tape": ("Tape", None, ["hdd"]), "tape_1": ("Tape (2)", None, []),
    }  # fmt: skip
    report = capsys.readouterr().out
    assert "a.md:3: The link to '#drum'" in report
    assert "Read 4 entries as markdown. Wrote 4 terms" in report


def test_wiki_pointers_circles_and_undefined_references(site):
    terms = imported(
        site,
        "a.md",
        "## A\n\n**Alpha** — see Beta\n\n**Beta** — see Alpha\n\n**Gamma** — see Nowhere\n\n**Delta** — A [[Beta]] and [[Omega]].\n",
    )
    assert pick(terms, "see", "definition") == {
        "alpha": (None, "See [[beta]]."), "beta": ("alpha", None), "gamma": (None, "see Nowhere"), "delta": (None, "A [[Beta]] and [[!Omega]]."),
    }  # fmt: skip


def test_a_cheat_sheet_keeps_its_categories_and_columns(site):
    text = (
        "# Sheet\n\n## 1. Storage\n\nWhere data rests.\n\n| Term | Description |\n|-|-|\n| Disk | A `a|b` pipe. |\n\n"
        "## 2. Formats\n\n| Format | Extension | Best for |\n|-|-|-|\n| Tar | .tar | Tapes and such |\n"
    )
    assert pick(imported(site, "a.md", text, "--from", "tables"), "category", "fields")["tar"] == (
        ["Formats"],
        {"Extension": ".tar"},
    )
    page = site.page("glossary/categories")
    assert [th.text for th in page.select("th")] == ["Term", "Definition", "Term", "Extension", "Description"]
    assert "Where data rests." in page.text
    assert "a|b" in page.text


def test_ezglossary(site):
    terms = imported(
        site,
        "a.md",
        "hw:disk\n:   Unlike <hw:tape> or <hw:tape|reels>.\n\nhw:tape\n:   Long.\n\nsw:disk\n:   A volume.\n",
    )
    assert pick(terms, "term", "category")["disk-2"] == ("disk (sw)", ["sw"])
    assert terms["disk"]["definition"] == "Unlike [[tape]] or [[tape|reels]]."


def test_a_folder(site):
    site.configure(WITH_DRAFTS)
    site.write("src/_index.md", "---\ntitle: All\n---\nHello").write(
        "src/tape/index.md", '+++\ntitle = "Tape"\ndraft = true\n+++\nLong.'
    )
    site.write(
        "src/hdd.md",
        '---\nTitle: Disk\nstatus: Deprecated\ntags: [a, ""]\nowner: Ops\n---\nNo [tape](/tape/) or [reel]({{< ref "tape.md" >}}).',
    )
    assert pick(imported(site, "src"), "term", "status", "category", "fields", "definition") == {
        "hdd": ("Disk", "deprecated", ["a"], {"Owner": "Ops"}, "No [[tape]] or [[tape|reel]]."),
        "tape": ("Tape", "draft", [], {}, "Long."),
    }


def test_sphinx(site):
    text = ".. glossary::\n\n   disk\n   hard drive\n      No :term:`reel <tape>`; ``dd``, :math:`x^2`. Try::\n\n         dd if=x\n\n      Done.\n\n   tape\n      A :term:`hard drive`?\n"
    disk = imported(site, "a.rst", text)["disk"]
    assert disk["definition"] == "No [[tape|reel]]; `dd`, $x^2$. Try:\n\n```\ndd if=x\n```\n\nDone."
    assert (disk["aliases"], disk["former_ids"]) == (["hard drive"], ["term-disk", "term-hard-drive"])


def test_glosario(site, capsys):
    text = "- slug: 'null'\n  ref: [null, gone, true]\n  en: {term: Null, def: 'Not [true](#true).'}\n  es: {term: Nulo, def: 'No [cierto](#true).'}\n  def: {term: Lost, def: words}\n- slug: true\n  en: {term: True, acronym: T, def: Yes}\n"
    null = imported(site, "g.yml", text)["null"]
    assert (null["see_also"], null["translations"]) == (
        ["true"],
        {"es": {"term": "Nulo", "definition": "No [[true|cierto]]."}},
    )
    assert "g.yml:5: Not imported: 'def'" in capsys.readouterr().out


def test_acronym_columns_in_an_old_encoding(site):
    text = "Acronym;Meaning;Definition;Owner\nCD;Compact disc;Café, music;Ann\nCD;Continuous delivery;Ships;\nRAM;Random-access memory;;\n"
    assert pick(imported(site, "a.csv", text.encode("cp1252")), "abbreviation", "definition", "fields") == {
        "compact-disc": (None, "Café, music", {"Owner": "Ann", "Abbreviation": "CD"}),
        "continuous-delivery": (None, "Ships", {"Abbreviation": "CD"}),
        "random-access-memory": ("RAM", None, {}),
    }


def test_xlsx(site):
    book = openpyxl.Workbook()
    for row in (["Title"], [], ["Term", "Definition"], [404, "Not found"]):
        book.active.append(row)
    book.save(site.root / "a.xlsx")
    assert pick(imported(site, "a.xlsx"), "term", "definition") == {"404": ("404", "Not found")}


def test_nothing_is_overwritten_unasked(site):
    site.write("a.csv", "Term,Definition\nDisk,New\nTape,New\nDrum,New\n").write(
        "terms/disk.yml", "term: Disk\ndefinition: Mine\n"
    ).terms("Tape")
    assert "Would write 1 term " in site.run("import", "a.csv", "--dry-run").stdout
    assert not (site.root / "terms/drum.yml").exists()
    assert site.run("import", "a.csv").returncode == 1
    assert "Mine" in site.read("terms/disk.yml")
    site.run("import", "a.csv", "--force")
    assert pick(site.build().published(), "definition") == {"disk": ("New",), "drum": ("New",), "tape": ("New",)}


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [("a.csv", "Disk,spins\n", "no header"), ("a.csv", "Disk,spins\nSource,origin\nTape,winds\n", "no header"), ("a.csv", 'Term,Def\nA,"b\n', "a.csv:2"), ("a.json", "[1]", "no entries"),
     ("a.xlsx", "text", "not an xlsx"), ("a.md", "Only prose.", "no entries"), ("a.md", b"\0\1", "binary"), ("a.yml", "a: [", "yaml-syntax")],
)  # fmt: skip
def test_bad_sources_are_explained(site, name, content, words):
    done = site.write(name, content).run("import", name)
    assert done.returncode
    assert words in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


def test_an_acronym_gains_the_long_name_that_its_definition_opens_with(site):
    text = "*[RAM]: Random-access memory, the fast kind\n*[CPU]: Central processing unit. It computes.\n*[RPS]: Requests handled per second\n*[OK]: Only a word\n"
    assert pick(imported(site, "a.md", text), "aliases") == {
        "ram": ([],),
        "cpu": (["Central processing unit"],),
        "rps": (["Requests handled per second"],),
        "ok": ([],),
    }


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("## Cache\nA store.\n\n**Example:** Redis\n\n## R\nA language — for data.\n\n## I/O\nIn and out.\n\n- **Blocking**: waits\n", ["Cache", "I/O", "R"]),
        ("Cache — A store that\nkeeps data - often hot - near.\n\nSt. Venant rule — Text.\n", ["Cache", "St. Venant rule"]),
        ("**API** — Text.\n\n**Example:** x\n\nRuns all day — never stops.\n\n**Edge** (n.) — The rim.\n", ["API", "Edge (n.)"]),
        ("## `<a>` element\nOne.\n\n## `a_b*`\nTwo.\n", ["<a> element", "a_b*"]),
        ("Cherry\n: Red\nDate\nDates\n: Brown\n", ["Cherry", "Date"]),
    ],
)  # fmt: skip
def test_running_text_is_not_taken_for_entries(site, text, names):
    assert sorted(term["term"] for term in imported(site, "a.md", text).values()) == names


def test_a_sphinx_note_keeps_a_first_line_that_starts_with_a_role(site):
    text = ".. glossary::\n\n   disk\n      Text.\n\n      .. note::\n         :func:`dd` wipes it.\n"
    assert imported(site, "a.rst", text)["disk"]["definition"] == "Text.\n\n**Note:** `dd` wipes it."


def test_jekyll_links_and_hugo_translations(site):
    site.configure(WITH_DRAFTS)
    site.write(
        "src/license.md",
        "---\ntitle: License\npublished: false\n---\nFor a [pod]({{ site.baseurl }}/glossary/pod/).<!--more-->",
    )
    site.write("src/pod.md", "---\ntitle: Pod\n---\nA group.").write(
        "src/pod.fr.md", "---\ntitle: Cosse\n---\nUn groupe."
    )
    assert pick(imported(site, "src"), "definition", "status", "translations") == {
        "license": ("For a [[pod]].", "draft", {}),
        "pod": ("A group.", "published", {"fr": {"term": "Cosse", "definition": "Un groupe."}}),
    }
