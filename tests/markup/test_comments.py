"""An author's comments stay in the term file, and the text around them stays whole."""

import pytest
from support import text_of

COMMENTS = {
    "in a line": ("Spins <!-- note --> fast.", "Spins fast."),
    "over paragraphs": ("Spins.\n\n<!-- one\n\nnote -->\n\nFast.", "Spins. Fast."),
    "between a list's items": ("- Spins.\n<!-- note -->\n- Fast.", "Spins. Fast."),
    "as a link's label": ("Spins.\n\n[//]: # (note)", "Spins."),
    "with a reference": ("Spins. <!-- [[note]] -->", "Spins."),
    "in a code span": ("Write `<!-- this -->`. <!-- note -->", "Write <!-- this -->."),
    "in a code block": ("Write:\n\n```\n<!-- this -->\n```", "Write: <!-- this -->"),
    "never closed": ("Write <!-- to open one.", "Write <!-- to open one."),
}


def definition(site, term_id):
    return " ".join(map(text_of, site.page("glossary").select(f"#{term_id} ~ :is(p, ul, pre, .highlight)")))


def test_comments_are_in_no_page_and_no_export_for_readers(site):
    site.terms(
        *({"term": name, "id": f"t{n}", "definition": text} for n, (name, (text, _)) in enumerate(COMMENTS.items()))
    )
    site.build()
    shown = [definition(site, f"t{n}") for n in range(len(COMMENTS))]
    assert shown == [text for _, text in COMMENTS.values()]
    assert "note" not in "".join(term["definition"] for term in site.published().values())
    for style in ("markdown", "anki", "tbx"):
        assert "note -->" not in site.run("export", "--format", style).stdout.replace("&gt;", ">"), style
    assert "<!-- note -->" in site.run("export", "--format", "json").stdout


@pytest.mark.parametrize(
    ("text", "shown"),
    [("The set *A*{1, 2}.", "The set A{1, 2}."), ("A set:\n{x, y}", "A set: {x, y}"), ("A *word*{.wide}.", "A word.")],
)
def test_braces_are_attributes_only_if_they_look_so(site, text, shown):
    site.terms({"term": "Set", "definition": text}).build()
    assert definition(site, "set") == shown
