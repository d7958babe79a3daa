import pytest
from hypothesis import given
from hypothesis import strategies as st

from glossgen.markup.html_tokens import plain_text, tokenise

PIECES = [
    "<p>",
    "</p>",
    "<a href=/x/>",
    "<br/>",
    "<!--",
    "-->",
    "<![",
    "<?",
    "&amp;",
    "&",
    "<",
    ">",
    '"',
    "a",
    "\n",
    "\r",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join))
def test_the_tokens_cover_the_text(text):
    text = f"<p>{text}"
    assert "".join(text[token.start : token.end] for token in tokenise(text)) == text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('<a title="1 > 0">one</a> &lt; two<!-- <b> -->', "one < two"),
        ("<math><msup><mi>χ</mi><mn>2</mn></msup></math>", "χ2"),
        ("1 < 2\n and 3 > 2", "1 < 2 and 3 > 2"),
    ],
)
def test_plain_text(html, text):
    assert plain_text(html) == text


@pytest.mark.parametrize("tag", ["<script>", "<STYLE media=print>"])
def test_nothing_is_linked_after_a_script_that_never_ends(site, tag):
    site.terms("Cache").write(
        "docs/a.md", f"# A\n\nA cache.\n\n## B\n\nUse the {tag} tag.\n\n![a cache](x.png) `cache` cache"
    ).write("docs/x.png", "")
    html = site.build().read("site/a/index.html")
    assert html.count('data-term="cache"') == 1
    assert '<img alt="a cache"' in html
