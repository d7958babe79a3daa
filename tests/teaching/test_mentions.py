import pytest

from glossgen.pipeline.engines import survey

CHAPTER = """# The disk

Intro. A **disk** spins! Then it stops.

## About `code` and a *disk*

- One disk
- Another item

<a href=https://a.example/>a disk</a>
"""


def uses(site):
    return survey(site.root / "mkdocs.yml").corpus.pages["index.md"].analysis.uses


def test_a_mention_knows_where_it_stands(site):
    mentions = [use.mention for use in uses(site.terms("Disk").write("docs/index.md", CHAPTER))]
    assert [(m.sentence, m.section, m.in_title, m.in_heading, m.in_emphasis) for m in mentions] == [
        ("The disk", "the-disk", True, True, False),
        ("A disk spins!", "the-disk", False, False, True),
        ("About code and a disk", "about-code-and-a-disk", False, True, True),
        ("One disk", "about-code-and-a-disk", False, False, False),
    ]


def test_no_link_goes_inside_a_link_whose_address_is_unquoted(site):
    assert site.terms("Disk").write("docs/index.md", "<a href=https://a.example/>a disk</a>").build().links() == []


def test_the_corpus_cannot_be_changed(site):
    corpus = survey(site.terms("Disk").root / "mkdocs.yml").corpus
    with pytest.raises(TypeError):
        corpus.pages["new.md"] = corpus.pages["index.md"]
    with pytest.raises(AttributeError):
        corpus.chapters = ()


@pytest.mark.parametrize("chapter", ["intro", "net/intro.md", "net/intro"])
def test_a_definition_takes_the_senses_of_its_chapter_however_that_is_written(site, chapter):
    socket = {"term": "Socket", "definition": "It has a port.", "chapters": chapter}
    site.terms({"term": "Port", "id": "harbour"}, {"term": "Port", "id": "number", "scope": "net/*"}, socket)
    site.write("docs/net/intro.md", "# Intro\n\nA socket.").build()
    assert "port -> number" in site.links("glossary")


@pytest.mark.parametrize("heading", ["## Notes", "## **Bold** and `code`", "## [Notes](index.md)"])
def test_a_finding_has_the_right_line_under_formatted_and_repeated_headings(site, heading):
    site.terms({"term": "Disk", "avoid": "platter"})
    site.write("docs/index.md", f"# Home\n\n{heading}\n\n`platter`\n\n{heading}\n\nA disk or a platter.\n")
    assert [(f.code, f.line, f.column) for f in site.check(notes=True)] == [("avoided-name", 9, 13)]


def test_indented_code_is_not_prose_to_check(site):
    site.terms({"term": "Disk", "avoid": "platter"})
    site.write("docs/index.md", "A disk:\n\n    platter [[Gone]]\n\nA platter, and [[Gone]].\n")
    assert [(f.code, f.line) for f in site.check(notes=True)] == [("avoided-name", 5), ("undefined-reference", 5)]
