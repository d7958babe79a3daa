"""Files as people really save them, and files that no one should."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glossgen.terms.files.loader import load_glossary, read_glossary
from glossgen.terms.files.writer import to_yaml
from glossgen.terms.model import values_of
from glossgen.text.source import Source

CLEAN = "term: Café\ndefinition: |\n  One.\n  Two.\nsee_also: []\n"
SAME = {
    "bom and crlf": ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "capitals": CLEAN.replace("term", "TERM").replace("see_also", "See also").encode(),
    "document markers": f"---\n{CLEAN}...\n---\n".encode(),
}
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
EXPLAINED = {
    "latin-1": (CLEAN.encode("cp1252"), "unreadable-file", "UTF-8"),
    "binary": (b"\x89PNG\0\0", "unreadable-file", "binary"),
    "tab": ("term: A\nfields:\n\tB: c\n", "yaml-syntax", "tab"),
    "smart quotes": ("term: “Disk”\ndefinition: d\n", "smart-quotes", "quotes"),
    "smart quotes round a colon": ("term: A\ndefinition: “a: b”\n", "yaml-syntax", "smart"),
    "merge": ("term: A\n<<<<<<< HEAD\nsee: b\n=======\n>>>>>>> x\n", "merge-conflict", "merge"),
    "title": ("My terms\nterm: A\n", "yaml-syntax", "title"),
    "control": ("term: A\x1b[2J\n", "yaml-syntax", "U+001B"),
    "large": (b"#" * (16 * 2**20 + 1), "limit", "16 MB"),
    "deep": ("term: " + "[" * 100_000, "limit", "nesting"),
    "aliases": (BOMB, "limit", "aliases"),
    "own alias": ("&a [*a]", "yaml-syntax", "alias"),
    "brackets": ("term: A\ndefinition: a" + "[" * 50_000, "limit", "marks"),
}


@pytest.mark.parametrize("name", SAME)
def test_gives_the_clean_result(site, name):
    glossary, findings = load_glossary(site.write("terms/a.yml", SAME[name]).root, ["terms"])
    assert findings == []
    assert [(term.id, term.term, term.definition) for term in glossary.terms] == [("a", "Café", "One.\nTwo.")]


def test_several_documents_are_several_terms(site):
    site.write("terms/a.yml", "term: Disk\ndefinition: d\n---\nterm: Tape\ndefinition: t\n")
    assert list(site.build().published()) == ["disk", "tape"]


@pytest.mark.parametrize("name", EXPLAINED)
def test_names_the_cause(site, name):
    content, code, words = EXPLAINED[name]
    [finding] = site.write("terms/a.yml", content).check()
    assert (finding.file, finding.code) == ("terms/a.yml", code)
    assert words in finding.message


PIECES = [
    "term",
    "definition",
    "see",
    "fields",
    "terms",
    "id",
    "aliases",
    "translations",
    ": ",
    ":",
    "\n",
    "\n  ",
    "- ",
    "<<",
    "&a ",
    "*a",
    "---\n",
    *"[]{},'\"|>#!?\\\t",
]


@settings(max_examples=600)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25).map("".join),
    st.sampled_from(["a", "_categories", "_concepts"]),
)
def test_any_text_gives_findings_and_no_traceback(text, stem):
    _, findings = read_glossary([Source(f"{stem}.yml", text)])
    assert all(1 <= finding.line <= text.count("\n") + 1 and finding.message for finding in findings)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, "é", " "]), min_size=1, max_size=12).map("".join).filter(str.strip))
def test_what_we_write_reads_back(text):
    line = " ".join(text.split())
    glossary, findings = read_glossary(
        [Source("a.yml", to_yaml({"term": text.replace("\n", " "), "definition": text, "aliases": [text]}))]
    )
    assert [finding for finding in findings if finding.code != "markup-in-name"] == []
    read = values_of(glossary.terms[0])
    assert (read["term"], read["aliases"], read["definition"].split()) == (line, [line], text.split())
