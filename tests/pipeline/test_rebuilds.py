"""A build reuses the work of the one before, and must still give what a cold build would."""

import shutil
from contextlib import contextmanager

import pytest
from markdown import Markdown
from mkdocs.commands.build import build
from mkdocs.config import load_config
from support import EXTENSIONS, Site

OPTIONS = {"key_terms": True, "term_pages": True}
KILN = "term: Kiln\ncategory: Tools\ndefinition: An **oven** for [[clay]] and [[gl]]. See [[one.md#firing]].\n"
# Underscores keep the definitions from the shortcut past Python-Markdown.
FILES = {
    "terms/kiln.yml": KILN,
    "terms/clay.yml": "term: Clay\ncategory: Stuff\ndefinition: '_Earth_ that a kiln hardens, unlike [[sand]].'\n",
    "terms/gl.yml": "term: Glaze\ndefinition: A _glassy_ `coat`.\ntranslations:\n  es: {term: Esmalte}\n",
    "terms/more.yml": "- {term: Slip (pottery), definition: 'Runny __clay__.'}\n- {term: Furnace, see: kiln}\n",
    "docs/one.md": "# One\n\n## Firing\n\nA **kiln** is an oven. Runny clay makes a slip. Sand. [[nowhere]]\n",
    "docs/two.md": "# Two\n\nThe glaze, el esmalte, a furnace, a slip of paper.\n\n<!-- glossgen: term clay -->\n",
}


def replacing(name, old, new):
    def edit(site):
        assert old in site.read(name)
        site.write(name, site.read(name).replace(old, new))

    return edit


def moving(name, to):
    return lambda site: (site.root / name).rename(site.root / to)


EDITS = {
    "a definition of the same length": replacing("terms/clay.yml", "Earth", "Dirts"),
    "a definition that supports another sense": replacing("terms/more.yml", "Runny __clay__", "A piece of paper"),
    "a chapter": replacing("docs/two.md", "The glaze", "**Clay** is earth, and the glaze"),
    "a chapter's lines alone": replacing("docs/one.md", "# One\n", "# One\n\n\n"),
    "a heading": replacing("docs/one.md", "Firing", "Baking {#firing}"),
    "a new term": lambda site: site.write("terms/sand.yml", "term: Sand\ndefinition: Grains.\n"),
    "a name": replacing("terms/gl.yml", "term: Glaze", "term: Enamel\naliases: [glaze]"),
    "a translated name": replacing("terms/gl.yml", "Esmalte", "Vidriado"),
    "a scope": replacing("terms/sand.yml", "term: Sand", "term: Sand\nscope: two.md"),
    "a pointer": replacing("terms/more.yml", "see: kiln", "see: clay"),
    "a status": replacing("terms/kiln.yml", "term: Kiln", "term: Kiln\nstatus: draft"),
    "a category": replacing("terms/clay.yml", "Stuff", "Tools"),
    "a renamed term file": moving("terms/gl.yml", "terms/enamel.yml"),
    "a renamed chapter": moving("docs/one.md", "docs/first.md"),
    "a broken file": lambda site: site.write("terms/sand.yml", "term: Sand\ndefinition: a: b\n"),
    "a deleted term": lambda site: (site.root / "terms/sand.yml").unlink(),
    "a deleted chapter": lambda site: (site.root / "docs/two.md").unlink(),
    "an extension": replacing("mkdocs.yml", "- abbr\n", "- abbr\n- smarty\n- pymdownx.betterem\n"),
    "an option": replacing("mkdocs.yml", "key_terms: true", "path: words\n    labels: {see: Vide}"),
    "a template": lambda site: site.write("own/popover.html", "{{ entry.term }}"),
    "its folder": replacing("mkdocs.yml", "path: words", "templates_dir: own"),
    "the template again": lambda site: site.write("own/popover.html", "{{ entry.name }}"),
}


@contextmanager
def previewing(site, caplog):
    """Calls MkDocs as `serve` does. Each rebuild gives the site's files and the findings."""

    def rebuild():
        caplog.clear()
        build(load_config(str(site.root / "mkdocs.yml")), serve_url="http://localhost/")
        files = {path: path.read_bytes() for path in site.output.rglob("*") if path.is_file()}
        findings = [record.getMessage() for record in caplog.records if "glossgen" in record.name]
        return {str(path.relative_to(site.output)): data for path, data in files.items()} | {"findings": findings}

    plugins = load_config(str(site.root / "mkdocs.yml")).plugins
    plugins.on_startup(command="serve", dirty=False)
    try:
        yield rebuild
    finally:
        plugins.on_shutdown()


def pottery(site, language="en"):
    site.configure(OPTIONS, theme={"name": "material", "font": False, "language": language})
    for name, text in FILES.items():
        site.write(name, text)
    return site


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_rebuild_equals_a_cold_build_after_every_kind_of_edit(tmp_path, caplog, user_cache, language):
    site = pottery(Site(tmp_path / "site"), language)
    rebuilt = {}
    with previewing(site, caplog) as rebuild:
        rebuild()
        for name, edit in EDITS.items():
            edit(site)
            rebuilt[name] = rebuild()
            shutil.copytree(
                site.root,
                tmp_path / name,
            )
    for name in EDITS:
        shutil.rmtree(site.root)
        shutil.rmtree(user_cache)
        (tmp_path / name).rename(site.root)
        with previewing(site, caplog) as first_build:
            assert rebuilt[name] == first_build(), name


def test_only_an_edited_term_is_rendered_again(site, caplog, monkeypatch):
    converted = []
    convert = Markdown.convert
    monkeypatch.setattr(Markdown, "convert", lambda self, text: converted.append(text) or convert(self, text))

    def definitions_converted():
        found = [text for text in converted if not text.startswith("#")]
        converted.clear()
        return found

    with previewing(pottery(site), caplog) as rebuild:
        rebuild()
        assert len(definitions_converted()) == 4

        EDITS["a chapter"](site)
        rebuild()
        assert definitions_converted() == []

        replacing("terms/gl.yml", "coat", "skin")(site)
        assert b"skin" in rebuild()["glossary/index.html"]
        assert definitions_converted() == ["A _glassy_ `skin`."]


def test_a_file_that_a_trusted_extension_includes_is_read_again(site, caplog):
    snippets = {"pymdownx.snippets": {"base_path": [str(site.root)]}}
    site.configure({"trusted_extensions": ["pymdownx.snippets"]}, markdown_extensions=[*EXTENSIONS, snippets])
    site.terms({"term": "Kiln", "definition": '--8<-- "part.txt"'}).write("part.txt", "An oven.")
    with previewing(site, caplog) as rebuild:
        assert b"An oven." in rebuild()["glossary/index.html"]
        site.write("part.txt", "A furnace.")
        assert b"A furnace." in rebuild()["glossary/index.html"]
