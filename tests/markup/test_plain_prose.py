import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glossgen.markup.extensions import MarkdownSetup
from glossgen.markup.plain_prose import INERT_EXTENSIONS, plain_paragraph
from glossgen.markup.safe_markdown import SafeMarkdown

PLAIN = ["word", "é", "1.", "a)", "-", "--", "(c)", "it's", "[[a-b]]", "[[x y|z]].", "注意", "x\ny", "50%", "and/or"]
NOT_PLAIN = ["[[TOC]]", "*", "\n1.", "[[q]](r)", "[[q]]\n", "a  b", "<b>", "`x`", "$x$", "a_b", "&amp;", "\n- x"]


@pytest.fixture(scope="module")
def long_way():
    # `legacy_em` is not on the list, which turns the shortcut off.
    return SafeMarkdown(MarkdownSetup([*sorted(INERT_EXTENSIONS), "legacy_em"]))


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PLAIN), max_size=6))
def test_the_shortcut_takes_plain_text_and_agrees_with_markdown(long_way, words):
    text = " ".join(["A", *words])
    assert plain_paragraph(text) == long_way.convert(text)[0]


@given(st.lists(st.sampled_from(PLAIN), max_size=3), st.sampled_from(NOT_PLAIN), st.sampled_from(PLAIN))
def test_the_shortcut_leaves_all_else_to_markdown(before, odd, after):
    assert plain_paragraph(" ".join(["A", *before, odd, after])) is None
