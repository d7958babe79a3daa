import pytest
from support import EXTENSIONS, text_of

MARKUP = [
    "<script>alert(1)</script>",
    '<b onclick="alert(1)">x</b> <img src=x onerror=alert(1)>',
    "[x](javascript:alert(1)) [y](JaVa&#115;cript:alert(1))",
    '**x**{: onclick="alert(1)" style="position:fixed" }',
    '```{.py onclick="alert(1)"}\nx\n```',
    "$\\text{<script>alert(1)</script>}$ $\\href{javascript:alert(1)}{x}$",
    '<div markdown onclick="alert(1)">\nx\n</div>',
]


@pytest.mark.parametrize("text", MARKUP)
def test_nothing_from_a_term_file_runs(site, text):
    name = '<img src=x onerror="alert(1)">'
    site.terms({"term": name, "definition": text, "category": name, "aliases": "Disk", "fields": {name: text}})
    site.write("docs/index.md", "A disk.").build(strict=False)
    for url in ("", "glossary", "glossary/concepts", "glossary/chapters", "glossary/categories"):
        assert not site.soup(url).select("[onerror], [onclick], article script, article img, article [style]")
        assert not [a for a in site.page(url).select("[href]") if "script:" in a["href"].lower()]


def test_formatting_tags_work_and_others_show_as_typed(site):
    site.terms({"term": "Water", "definition": "H<sub>2</sub>O<br><think>{{ 7 * 7 }}</think> <b>open"}, "Zinc")
    assert [f.code for f in site.check()] == ["unknown-tag"]
    page = site.build(strict=False).page("glossary")
    assert page.sub.text == "2"
    assert "<think>{{ 7 * 7 }}</think>" in text_of(page)
    assert not page.select("b h3")


def test_a_definition_cannot_include_files(site):
    site.configure(markdown_extensions=[*EXTENSIONS, "pymdownx.snippets"]).write("private.txt", "hidden words")
    site.terms({"term": "Disk", "definition": f'--8<-- "{site.root}/private.txt"'}).build()
    assert "hidden words" not in site.read("site/glossary/index.html")
