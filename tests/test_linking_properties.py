import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import Markdown

from glossgen.linking.linker import Context, Linker
from glossgen.linking.prose import plain_text
from glossgen.linking.syntax import ReferenceExtension
from glossgen.reading.loader import read_glossary
from glossgen.rendering.extensions import MarkdownSetup
from glossgen.rendering.plain_prose import INERT_EXTENSIONS, plain_paragraph
from glossgen.rendering.safe_markdown import SafeMarkdown
from glossgen.sitemap import Reading, SiteMap
from glossgen.source import Source, whole_span

NAMES = ["Cache", "KV cache", "C++", "R&D", "Amdahl's law", "注意", "amp", "a", "em"]
PIECES = [*NAMES, *" \n-*_`<>&[]()|#$\\\"'!", "\n\n", "<b>", "</b>", "<a>", "</a>", "&amp;", "<br>", "KV", "    ", "s"]
TERM_LINK = re.compile(r'<a class="glossgen-term"[^>]*>(.*?)</a>', re.S)


@pytest.fixture(scope="module")
def link():
    glossary, findings = read_glossary([Source("a.yml", "".join(f"- {{term: {n}, definition: x}}\n" for n in NAMES))])
    assert findings == []
    site = SiteMap({"g.md": "g/", "p.md": "p/"}, ["p.md", "g.md"])
    linker = Linker(glossary, site, dict.fromkeys(glossary.by_id, "g.md"), "g.md")
    return lambda html: linker.link(html, Context("all", lambda: whole_span(Source("p.md", "")), "p.md"), Reading())


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_linking_adds_links_and_changes_nothing_else(link, text):
    html = Markdown(extensions=["extra", "smarty"]).convert(text)
    assert TERM_LINK.sub(r"\1", link(html)) == html


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*PIECES, "[[", "]]", "[[Cache|", "[[Cache]]"]) | st.text(max_size=3), max_size=20).map(
        "".join
    )
)
def test_no_reference_mark_leaks_into_a_page(link, text):
    html = link(Markdown(extensions=["tables", ReferenceExtension()]).convert(text.replace("<", "")))
    assert "glossgen-ref" not in html
    assert "klzzwxh" not in plain_text(html)


@pytest.fixture(scope="module")
def long_way():
    # `legacy_em` is not on the list, which turns the shortcut off.
    return SafeMarkdown(
        MarkdownSetup([*sorted(INERT_EXTENSIONS), "legacy_em"]), {"a-b": "A & B"}, lambda _, value: value
    )


WORDS = [
    "word",
    "é",
    "1.",
    "a)",
    "-",
    "--",
    "(c)",
    "it's",
    "[[a-b]]",
    "[[x y|z]].",
    "[[TOC]]",
    "注意",
    "*",
    "x\ny",
    "\n1.",
    "[[q]](r)",
    "[[q]]\n",
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join))
def test_the_shortcut_for_plain_text_agrees_with_markdown(long_way, text):
    assert plain_paragraph("Plain [[a-b]].", {})
    assert plain_paragraph(f"A {text}", {"a-b": "A & B"}) in (None, long_way.convert(f"A {text}")[0])
