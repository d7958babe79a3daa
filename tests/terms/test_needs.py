"""The key `needs`, and `none` under it and under `chapters`."""

import pytest
from support import commit

from glossgen.terms.drafts import without_drafts
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.languages import localised
from glossgen.text.source import Source

OTHERS = """
- {term: Clay, definition: Earth., translations: {de: {term: Ton}}}
- {term: Mud, see: clay}
- {term: Oven, see: kiln}
- {term: None, definition: No value.}
- {term: Cone, status: draft}
"""


def needs_of_a_kiln(written, seen_as=lambda glossary: glossary):
    glossary, _ = read_glossary([Source("all.yml", f"- {{term: Kiln, definition: Hot., needs: {written}}}{OTHERS}")])
    glossary = seen_as(glossary)
    needs = glossary.stated_needs(glossary.by_id["kiln"])
    return needs and [term.id for term in needs]


def problems(site):
    return [(finding.code, finding.line, finding.column, finding.message) for finding in site.check()]


@pytest.mark.parametrize("seen_as", [without_drafts, lambda glossary: localised(without_drafts(glossary), "de", "en")])
@pytest.mark.parametrize(
    ("written", "ids"),
    [
        ("[]", None),
        ("none", []),
        ("[NONE]", []),
        ("None", []),
        ("[None, Clay]", ["none", "clay"]),
        ("[Mud, clays, Oven]", ["clay"]),
        ("Cone", []),
        ("[Cone, Clay]", ["clay"]),
    ],
)
def test_what_a_term_is_stated_to_need(written, ids, seen_as):
    assert needs_of_a_kiln(written, seen_as) == ids


@pytest.mark.parametrize(
    ("line", "code", "column", "message"),
    [
        ("needs: [Grog, Slap]", "unknown-term", 17, "No term is called 'Slap'. Did you mean"),
        ("needs: [Grog, None]", "unknown-term", 17, "'none' cannot stand beside other values."),
        ("chapters: [none, index.md]", "unknown-page", 14, "'none' cannot stand beside other values."),
        ("needs: [Grog, Kiln]", "needs-cycle", 17, "'needs' leads in a circle: kiln -> kiln."),
        ("needs: [Grog, Mud]", "needs-cycle", 17, "'needs' leads in a circle: kiln -> slip -> kiln."),
        ("prerequisites: Grog", "unknown-key", 3, "Did you mean 'needs'?"),
    ],
)
def test_a_mistake_is_named_at_its_place(site, line, code, column, message):
    others = (
        "- {term: Slip, definition: Wet., needs: Kiln}\n- {term: Mud, see: Slip}\n- {term: Grog, definition: Grit.}"
    )
    site.write("terms/all.yml", f"- term: Kiln\n  definition: Hot.\n  {line}\n{others}")
    [(*found, said)] = problems(site)
    assert found == [code, 3, column]
    assert message in said


def test_none_and_a_circle_with_broader_are_no_mistakes(site):
    site.terms(
        {"term": "Kiln", "needs": "None", "chapters": "None"},
        {"term": "Clay", "needs": "Slip", "chapters": ["none"]},
        {"term": "Slip", "broader": "Clay"},
    )
    assert problems(site) == []


def test_a_page_called_none_is_still_a_chapter(site):
    site.write("docs/none.md", "# Nothing\n\nA kiln.").terms({"term": "Kiln", "chapters": ["none", "index.md"]})
    assert site.build().published()["kiln"]["introduced"]["page"] == "none.md"


@pytest.mark.parametrize(
    ("old", "new", "needs", "after"),
    [
        ("clay", "earth", ["clay"], ["earth"]),
        ("none", "nil", ["none"], ["none"]),
        ("none", "nil", ["none", "clay"], ["nil", "clay"]),
    ],
)
def test_rename_follows_a_name_but_not_the_word_none(site, old, new, needs, after):
    done = site.terms({"term": "Kiln", "needs": needs, "chapters": "none"}, "Clay", "None").run("rename", old, new)
    assert done.returncode == 0, done.stderr
    assert site.build().published()["kiln"]["needs"] == after


def test_a_term_that_is_renamed_to_none_is_still_needed(site):
    assert site.terms({"term": "Kiln", "needs": "nil"}, "Nil").run("rename", "nil", "none").returncode == 0
    assert site.build().published()["kiln"]["needs"] == ["nil"]


def test_diff_shows_both_keys_and_takes_none_for_no_page(site):
    commit(site.terms("Kiln", "Clay"))
    report = site.terms({"term": "Kiln", "needs": "Clay", "chapters": "none"}, "Clay").run("diff", "HEAD").stdout
    assert "no link changes" in report
    assert "introduced" not in report
    assert "+needs:" in report
    assert "+chapters:" in report


def test_a_shared_entry_keeps_none_and_needs_no_term_that_is_left_out(site):
    shared = [
        {"term": "Kiln", "definition": "Hot.", "needs": "Cone", "chapters": "none"},
        {"term": "Cone", "definition": "Bends."},
        {"term": "Clay", "definition": "Earth."},
    ]
    site.configure({"terms_dir": [{"path": "shared", "only_used": True}, "terms"]}).write_yaml("shared/all.yml", shared)
    terms = (
        site.write("docs/index.md", "# Welcome\n\nA kiln.").terms({"term": "Slip", "needs": "Clay"}).build().published()
    )
    assert sorted(terms) == ["clay", "kiln", "slip"]
    assert (terms["kiln"]["needs"], terms["kiln"]["chapters"]) == (["none"], ["none"])
