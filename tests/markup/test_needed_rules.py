import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown import Markdown

from glossgen.markup.maths import MathExtension
from glossgen.markup.needed_rules import NeededRulesExtension
from glossgen.markup.references import ReferenceExtension

EXTENSIONS = [
    ["abbr", "admonition", "def_list", "footnotes", "tables", "fenced_code", "smarty"],
    [
        "def_list",
        "tables",
        *(
            f"pymdownx.{name}"
            for name in "betterem blocks.admonition caret escapeall inlinehilite keys magiclink saneheaders superfences tabbed".split()
        ),
    ],
]
PIECES = [
    *(
        "word",
        " ",
        "\n",
        "\n\n",
        "\n    ",
        "\t",
        "  \n",
        "*",
        "**",
        "_",
        "`",
        "\\",
        "$x$",
        "\\(x\\)",
        "&amp;",
        "<b>",
        "<a@b.c>",
    ),
    *(
        "[[a|b]]",
        "[a]",
        "(b)",
        "[",
        "]",
        "[a](b)",
        "[[c]]",
        "![",
        "\n[a]: b\n",
        "[^1]",
        "\n[^1]: A *note*\n",
        "\n*[word]: A word\n",
        "++a++",
        "http://a.b",
    ),
    *(
        "\n!!! note\n    ",
        "\n/// note\na\n///\n",
        "\n# ",
        "\n> ",
        "\n:\t",
        "\n: ",
        "\n===",
        "\n---",
        "\n- ",
        "a|b\n-|-\n",
        "\n```\n",
    ),
]


@pytest.mark.parametrize("extensions", EXTENSIONS)
def test_leaving_out_rules_changes_no_html(extensions):
    with_all = Markdown(extensions=[*extensions, ReferenceExtension(), MathExtension()])
    with_needed = Markdown(extensions=[*extensions, ReferenceExtension(), MathExtension(), NeededRulesExtension()])

    @settings(max_examples=300)
    @example("word[[a|b]]a|b\n-|-\n")
    @example("\n    word\n```\n\n# \n```\n")
    @given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
    def check(text):
        assert with_needed.reset().convert(text) == with_all.reset().convert(text)

    check()
