import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import Markdown

from glossgen.linking.addresses import Addresses
from glossgen.linking.link_options import LinkOptions
from glossgen.linking.linker import Linker
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.references import ReferenceExtension
from glossgen.site.options import Mode
from glossgen.site.sitemap import SiteMap
from glossgen.terms.files.loader import read_glossary
from glossgen.text.cache import Cache
from glossgen.text.source import Source

NAMES = ["Cache", "KV cache", "C++", "R&D", "Amdahl's law", "注意", "amp", "a", "em"]
PIECES = [*NAMES, *" \n-*_`<>&[]()|#$\\\"'!", "\n\n", "<b>", "</b>", "<a>", "</a>", "&amp;", "<br>", "KV", "    ", "s"]
TERM_LINK = re.compile(r'<a class="glossgen-term"[^>]*>(.*?)</a>', re.S)


@pytest.fixture(scope="module")
def link():
    glossary, findings = read_glossary([Source("a.yml", "".join(f"- {{term: {n}, definition: x}}\n" for n in NAMES))])
    assert findings == []
    site = SiteMap({"g.md": "g/", "p.md": "p/"}, ["p.md", "g.md"])
    linker = Linker(glossary, Addresses(site, dict.fromkeys(glossary.by_id, "g.md"), "g.md"), "en", Cache())
    link_options = LinkOptions(mode=Mode.ALL, read_source=lambda: Source("p.md", "").whole, page="p.md")
    return lambda html: linker.link(html, link_options).html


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


@settings(max_examples=50)
@given(st.lists(st.sampled_from(NAMES), min_size=1, max_size=8))
def test_every_name_in_a_list_is_linked(link, names):
    html = Markdown().convert(", ".join(names))
    assert [plain_text(label) for label in TERM_LINK.findall(link(html))] == names
