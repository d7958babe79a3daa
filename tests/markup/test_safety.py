import pytest
from support import EXTENSIONS, text_of

from glossgen.terms.files.loader import read_glossary
from glossgen.text.source import Source

# Each with the words that a reader must still see.
MARKUP = {
    "<script>alert(1)</script>": "<script>alert(1)</script>",
    '<b onclick="alert(1)">kept</b> <img src=x onerror=alert(1)>': "kept",
    "[kept](javascript:alert(1)) [too](JaVa&#115;cript:alert(1))": "kept too",
    '**kept**{: onclick="alert(1)" style="position:fixed" }': "kept",
    '```{.py onclick="alert(1)"}\nkept\n```': "kept",
    "$\\text{<script>alert(1)</script>}$ $\\href{javascript:alert(1)}{x}$": "<script>alert(1)</script>",
    '<div markdown onclick="alert(1)">\nkept\n</div>': "kept",
}


@pytest.mark.parametrize(("text", "shown"), MARKUP.items())
def test_nothing_from_a_term_file_runs(site, text, shown):
    name = '<img src=x onerror="alert(1)">'
    site.terms({"term": name, "definition": text, "category": name, "aliases": "Disk", "fields": {name: text}})
    site.write("docs/index.md", "A disk.").build(strict=False)
    assert len(site.links()) == 1
    assert text_of(site.page("glossary").select_one(".glossgen-entry")).count(shown) == 2
    for url in ("glossary", "glossary/concepts", "glossary/chapters", "glossary/categories"):
        assert name in text_of(site.page(url))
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


INCLUDER = """
from pathlib import Path
from markdown import Extension
from markdown.preprocessors import Preprocessor

class Paste(Preprocessor):
    def run(self, lines):
        return [Path(line[1:]).read_text() if line.startswith("@") else line for line in lines]

class Pasting(Extension):
    def extendMarkdown(self, md):
        md.preprocessors.register(Paste(md), "paste", 50)

makeExtension = Pasting
"""


def test_an_unknown_extension_runs_in_definitions_only_once_it_is_trusted(site):
    site.write("pasting.py", INCLUDER).write("private.txt", "hidden words")
    site.terms({"term": "Disk", "definition": "@private.txt"}).write("docs/index.md", "@private.txt\n\nA disk.")
    log = site.configure(markdown_extensions=["pasting"]).spawn("build", "--strict", program="mkdocs").stderr
    assert "mkdocs.yml:2:3: note[untrusted-extension]: Definitions are rendered without 'pasting'" in log
    assert "hidden words" in text_of(site.page())
    assert text_of(site.page("glossary").select_one("#disk + p")) == "@private.txt"
    site.configure({"trusted_extensions": ["pasting"]}, markdown_extensions=["pasting"])
    assert "untrusted" not in site.spawn("build", "--strict", program="mkdocs").stderr
    assert text_of(site.page("glossary").select_one("#disk + p")) == "hidden words"


def test_harmless_extensions_work_under_any_of_their_names(site):
    extensions = [
        "markdown.extensions.smarty",
        "markdown.extensions.nl2br:Nl2BrExtension",
        "pymdownx.blocks.admonition",
    ]
    site.configure(markdown_extensions=extensions).write("docs/index.md", "A disk.")
    site.write("terms/a.yml", "term: Disk\ndefinition: |\n  /// note\n  a -- b\n  c\n  ///\n")
    assert site.check(notes=True) == []
    assert str(site.build().page("glossary").select(".admonition p")[1]) == "<p>a – b<br/>\nc</p>"


def test_a_fence_with_code_of_its_own_is_left_out_and_named(site):
    fences = "  - pymdownx.superfences:\n      custom_fences:\n      - {name: run, class: a, format: !!python/name:builtins.print ''}\n"
    site.write("mkdocs.yml", f"site_name: A\nplugins: [glossgen]\nmarkdown_extensions:\n{fences}").terms("Disk")
    [note] = site.write("docs/index.md", "A disk.").check(notes=True)
    assert "the custom code of 'pymdownx.superfences' (run)" in note.message


def test_a_bad_id_is_not_printed_by_a_preview_that_goes_on():
    glossary, [finding] = read_glossary([Source("a.yml", "term: A\ndefinition: d\nid: '\"><img src=x>'")])
    assert (finding.code, list(glossary.by_id)) == ("bad-value", ["img-src-x"])
