import pytest

CASES = {
    "unused-term": (["Disk", "Tape"], "A disk.", "terms/all.yml"),
    "used-before-introduced": ([{"term": "Zone", "chapters": "later.md#zones"}], "A zone.", "docs/index.md"),
    "avoided-name": ([{"term": "Zone", "avoid": "area"}], "Two areas.", "docs/index.md"),
    "deprecated-term": (["Zone", {"term": "Region", "see": "zone", "status": "deprecated"}], "A region.", "docs/index.md"),
    "near-duplicate": (["Tokenizer", "Tokeniser", "Layer one 1", "Layer one 2"], "tokenizer tokeniser, layer one 1, layer one 2", "terms/all.yml"),
    "circular-definition": ([{"term": "Zone", "definition": "The zones."}], "", "terms/all.yml"),
    "chapter-lacks-term": ([{"term": "Zone", "chapters": ["later.md#zones", "later.md#other"]}], "", "terms/all.yml"),
    "dead-glossary-link": (["Zone"], "[x](glossary/index.md#gone) [y](glossary/index.md#letter-z)", "docs/index.md"),
}  # fmt: skip


@pytest.mark.parametrize("code", CASES)
def test_each_check_is_a_note_until_the_site_says_otherwise(site, code):
    terms, text, file = CASES[code]
    site.terms(*terms).write("docs/index.md", f"# Home\n\n{text}")
    site.write("docs/later.md", "# Later\n\n## Zones\n\n### Deep\n\nA zone.\n\n## Other\n")
    assert [(f.code, f.severity, f.file) for f in site.check(notes=True)] == [(code, "note", file)]
    assert site.configure({"checks": {code: False}}).check(notes=True) == []
    failed = site.configure({"checks": {code: "error"}}).spawn("build", program="mkdocs")
    assert failed.returncode == 1
    assert f"error[{code}]" in failed.stderr
