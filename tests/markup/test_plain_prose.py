import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glossgen.markup.extensions import MarkdownSetup
from glossgen.markup.plain_prose import INERT_EXTENSIONS, plain_html
from glossgen.markup.safe_markdown import SafeMarkdown

PLAIN = ["word", "é", "1.", "a)", "-", "--", "(c)", "it's", "[[a-b]]", "[[x y|z]].", "注意", "x\ny", "50%", "and/or"]
PLAIN += ['"so":', "a = b + c!", "**bold words**,", "**Note:**", "(*it*)", "`a_b_ *d*`", "[x y](https://a.b/c_d_)"]
PLAIN += ["x\n\ny", "x\n\n\n- y\n* **z**\n\nw"]
NOT_PLAIN = ["[[TOC]]", "*", "\n1.", "[[q]](r)", "[[q]]\n", "a\xa0b", "<b>", "$x$", "a_b", "&amp;", "\n- x", ":smile:"]
NOT_PLAIN += ["**a**b", "*a `b`*", "`#!py a`", "`<a>`", "![a](b)", "[a](javascript:b)", "x\n\n- y\n\n- z", "==a=="]


@pytest.fixture(scope="module")
def long_way():
    # `legacy_em` is not on the list, which turns the shortcut off.
    return SafeMarkdown(MarkdownSetup([*sorted(INERT_EXTENSIONS), "legacy_em"]))


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PLAIN), max_size=6))
def test_the_shortcut_takes_plain_text_and_agrees_with_markdown(long_way, words):
    text = " ".join(["A", *words])
    assert plain_html(text) == long_way.convert(text)[0]


@given(st.lists(st.sampled_from(PLAIN), max_size=3), st.sampled_from(NOT_PLAIN), st.sampled_from(PLAIN))
def test_the_shortcut_leaves_all_else_to_markdown(before, odd, after):
    assert plain_html(" ".join(["A", *before, odd, after])) is None


def test_a_plain_link_is_still_rewritten():
    html, _ = SafeMarkdown(MarkdownSetup()).convert("See [tides](sea.md).", lambda _, address: f"/{address}")
    assert html == '<p>See <a href="/sea.md">tides</a>.</p>'


def test_code_keeps_the_style_that_a_site_asks_for():
    setup = MarkdownSetup(["pymdownx.inlinehilite"], {"pymdownx.inlinehilite": {"style_plain_text": True}})
    assert 'class="highlight"' in SafeMarkdown(setup).convert("Run `ls`.")[0]
