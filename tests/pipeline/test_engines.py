import os

import pytest
from support import Site, own_site, text_of

ENGINES = ["mkdocs", "properdocs", "zensical"]
PAGES = ["", "part/one", "two", "glossary", "glossary/concepts", "glossary/chapters", "glossary/categories"]


def project(root):
    site = Site(root).configure(nav=["index.md", {"Part": [{"First": "part/one.md"}]}, "two.md"])
    site.terms(
        {"term": "Solid-state drive (SSD)", "id": "ssd", "former_ids": "flash", "chapters": "two.md#drives", "category": "Storage",
         "definition": "No tape, $x^2$ {{ 1 + 1 }}. See [[one#use]]."},
        "Tape", "C++", {"term": "Drive", "see": "ssd"},
    )  # fmt: skip
    site.write(
        "docs/index.md",
        "---\nglossgen: {autolink: off}\n---\n# Home\n\nA tape, [[two#drives]], [old](glossary/index.md#flash).",
    )
    site.write(
        "docs/part/one.md",
        "# One\n\n## Use\n\nSSDs in C++, `tape`.\n\n| a |\n|-|\n| [[tape|reels]] |\n\n<!-- glossgen: term ssd -->",
    )
    site.write(
        "docs/two.md", "Before the title, a drive.\n\n# Two\n\n## Drives\n\nA tape.\n\n<!-- glossgen: key-terms -->"
    )
    return site.write("docs/glossary/index.md", "# Words\n\nAll about tape.")


def observed(site):
    pages = {url: site.page(url) for url in PAGES}
    return {
        "terms": site.published(),
        "links": {
            url: [(text_of(a), a["href"]) for a in page.select("a.glossgen-term")] for url, page in pages.items()
        },
        "generated": {
            url: str(page.select(".glossgen, .glossgen-embed, .glossgen-key-terms dl")) for url, page in pages.items()
        },
        "contents": [a["href"] for a in site.soup("glossary").select(".md-sidebar--secondary a[href^='#letter']")],
    }


def sources(site):
    return {
        path: path.read_bytes()
        for path in site.root.rglob("*")
        if path.is_file() and path.relative_to(site.root).parts[0] not in ("site", ".cache")
    }


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return observed(project(tmp_path_factory.mktemp("expected")).build())


@pytest.mark.parametrize("engine", ENGINES)
def test_the_same_project_gives_the_same_glossary(tmp_path, expected, engine, no_forks):
    site = project(tmp_path)
    before = sources(site)
    done = site.spawn("build", "--engine", engine, "--strict")
    assert done.returncode == 0, done.stderr
    assert observed(site) == expected
    assert site.links("part/one")[:3] == ["SSDs -> ssd", "C++ -> c-plus-plus", "reels -> tape"]
    assert site.dead_links() == []
    assert sources(site) == before
    assert "glossgen-start" not in site.read("site/two/index.html")


@pytest.mark.parametrize("engine", ENGINES)
def test_findings_fail_the_build(site, engine):
    site.write("docs/index.md", "[[Nothing]]")
    assert site.spawn("build", "--engine", engine, "--strict").returncode == 1
    failed = site.terms({"term": "Disk", "chapters": "index.md#gone"}).spawn("build", "--engine", engine)
    assert failed.returncode == 1
    assert "error[unknown-section]" in failed.stderr


@pytest.mark.parametrize("engine", ENGINES)
def test_our_own_site_builds(tmp_path, engine):
    site = own_site(tmp_path).build_on(engine, "--strict")
    assert site.page("roofline").select("math")
    assert site.dead_links() == []


def test_a_split_glossary_on_zensical(site):
    site.configure(use_directory_urls=False).terms(*(f"{letter}term {n}" for letter in "AB" for n in range(300)))
    site.write("docs/index.md", "Bterm 7 and [this](glossary/index.md#aterm-9)").build_on("zensical", "--strict")
    assert site.links() == ["Bterm 7 -> bterm-7", "this -> aterm-9"]
    assert "glossary/b.html#bterm-7" in site.read("site/search.json")
    assert site.dead_links() == []


def test_a_missing_engine_says_how_to_get_it(site):
    site.write("hide/sitecustomize.py", "import sys\nsys.modules['zensical'] = None")
    done = site.spawn("build", "--engine", "zensical", env=os.environ | {"PYTHONPATH": "hide"})
    assert done.returncode == 2
    assert "pip install zensical" in done.stderr


def test_help_does_not_import_mkdocs(site):
    imports = site.spawn("--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "glossgen.cli" in imports
    assert "mkdocs" not in imports
