"""Zensical gives what its own build gives, plus the glossary."""

import json
import os
import signal
import subprocess
import sys

import pytest
from support import commit, text_of, wait_for

RICH = '# Page\n\n!!! note\n\n    A disk.[^1] :smile: ==x==\n\n=== "Tab"\n\n    Text.\n\n```mermaid\ngraph\n```\n\n[^1]: Note.\n'


def plain_build(site):
    assert site.spawn("build", "--clean", program="zensical").returncode == 0
    return site


def without_term_links(page):
    for link in page.select("a.glossgen-term"):
        link.unwrap()
    return " ".join(str(page).split()).replace("> <", "><")


def leftovers(site):
    return list(site.root.rglob(".glossgen-*"))


def test_default_extensions_and_edit_links(site):
    site.terms({"term": "Disk", "definition": "!!! tip\n\n    It spins."}).write("book/index.md", RICH)
    theme = {"font": False, "features": ["content.action.edit"]}
    settings = {"site_name": "A", "docs_dir": "book", "repo_url": "https://github.com/a/b", "theme": theme}
    site.write_yaml("mkdocs.yml", settings | {"plugins": ["glossgen"]})
    expected = without_term_links(plain_build(site).page())
    assert "/edit/master/book/index.md" in expected
    assert site.build_on("zensical", "--strict").links() == ["disk -> disk"]
    assert without_term_links(site.page()) == expected
    glossary = site.page("glossary")
    assert text_of(glossary.select_one(".admonition.tip")) == "Tip It spins."
    edits = [a["href"] for a in glossary.select("a[href*=github]")]
    assert edits == ["https://github.com/a/b/blob/HEAD/terms/all.yml"]


def test_strict_from_the_environment(site):
    site.write("docs/index.md", "[[Nothing]]").write(
        "mkdocs.yml", site.read("mkdocs.yml") + "strict: !ENV [HARD, false]\n"
    )
    builds = [
        site.spawn("build", "--engine", "zensical", env=os.environ | {"HARD": hard}) for hard in ("true", "false")
    ]
    assert [build.returncode for build in builds] == [1, 0]


def test_a_page_inherits_its_setting_from_meta_yml(site):
    site.configure(plugins=["meta", "glossgen"]).terms("Disk").write(
        "docs/log/.meta.yml", "glossgen: {autolink: 'off'}"
    )
    site.write("docs/log/a.md", "A disk, a [[Disk]].").write("docs/index.md", "A disk.").build_on(
        "zensical", "--strict"
    )
    assert (site.links("log/a"), site.links()) == (["Disk -> disk"], ["disk -> disk"])


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
@pytest.mark.parametrize("key", ["exclude_docs", "draft_docs"])
def test_exclusions_spare_our_files_and_still_hold_for_the_sites(site, engine, key):
    site.configure(**{key: "glossary.md\nglossary/\n*.js\n*.css\n"}).terms("Disk")
    for name in ("glossary.md", "glossary/index.md", "glossary/old.md", "own.js"):
        site.write(f"docs/{name}", "# Old words")
    site.build_on(engine, "--strict")
    assert [text_of(heading) for heading in site.page("glossary").select("h1, h3")] == ["Glossary", "Disk"]
    published = ["glossary/assets/glossgen.js", "glossary/assets/glossgen.css", "glossary/old", "own.js"]
    assert [(site.output / name).exists() for name in published] == [True, True, False, False]


def test_plugins_find_a_pages_history(site):
    site.configure(plugins=["glossgen", "git-revision-date-localized", "git-authors"]).terms("Disk")
    commit(site)
    assert "test@example.org" in site.build_on("zensical", "--strict").read("site/index.html")


def test_with_no_nav_the_letters_stay_out_of_the_navigation(site):
    site.write_json("terms/many.yml", [{"term": f"Word {n}", "definition": "Filler."} for n in range(501)])
    links = [link["href"] for link in site.build_on("zensical").soup().select(".md-nav--primary a")]
    assert (any("glossary/" in link for link in links), any("glossary/w" in link for link in links)) == (True, False)


def test_a_killed_build_leaves_nothing_behind(site):
    site.terms("Disk")
    command = [sys.executable, "-m", "glossgen", "build", "--engine", "zensical"]
    with subprocess.Popen(command, cwd=site.root, start_new_session=True) as build:
        wait_for(lambda: list(site.root.glob(".glossgen-*.yml")))
        os.killpg(build.pid, signal.SIGKILL)
    wait_for(lambda: not list(site.root.glob(".glossgen-*")))
    site.write(".glossgen-k3_x9a0b/index.md", "Left by a power cut.").write(".glossgen-k3_x9a0b.yml", "")
    assert leftovers(site.build_on("zensical")) == []


def test_the_site_never_replaces_the_sources(site):
    done = site.terms("Disk").spawn("build", "--engine", "zensical", "-d", ".")
    assert (done.returncode, "overlaps" in done.stderr, site.read("docs/index.md")) == (2, True, "# Welcome\n")


def test_a_site_dir_outside_the_project(site, tmp_path_factory):
    site.output = tmp_path_factory.mktemp("outside")
    site.configure(site_dir=str(site.output)).terms("Disk").build_on("zensical", "--strict")
    assert site.page("glossary").select("#disk")


def test_with_privacy_a_definition_asks_no_other_host(site):
    site.configure(plugins=["glossgen", {"privacy": {"assets_fetch": False}}])
    site.terms({"term": "Disk", "definition": "See ![a plan](https://a.example/p.png)."}).build_on("zensical")
    assert text_of(site.page("glossary").select_one("#disk + p")) == "See a plan."


def test_every_command_on_a_new_zensical_project(site):
    for name in ("mkdocs.yml", "docs/index.md"):
        (site.root / name).unlink()
    site.spawn("new", ".", program="zensical")
    before = site.read("zensical.toml")
    expected = without_term_links(plain_build(site).page("markdown"))

    def output(*args):
        done = site.run(*args)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    output("init", "--workflow")
    assert "Kept zensical.toml" in output("init")
    assert site.read("zensical.toml") == before + "\n[project.plugins.glossgen]\n"
    assert not (site.root / "mkdocs.yml").exists()
    commit(site)
    output("new", "Page table", "-d", "A map. :smile:")
    site.write("a.csv", "Term,Definition\nTape,It winds.\n").write(
        "docs/a.md", "A [[page-table]], a *tape*, an [[Inode]]."
    )
    output("import", "a.csv")
    output("rename", "page-table", "page-map")
    assert "docs/a.md:1:30: warning[undefined-reference]" in output("check")
    assert "Inode (1)" in output("missing")
    output("missing", "--stub")
    assert "**Tape** `tape`: 1 link gained in `a.md`" in output("diff", "HEAD")
    assert "chapters: [a.md]" in output("suggest")
    assert len(json.loads(output("export"))["terms"]) == 4
    output("build", "--strict")
    assert site.links("a") == ["Page table -> page-map", "tape -> tape"]
    assert site.page("glossary").select(".twemoji")
    assert without_term_links(site.page("markdown")) == expected
    assert "Only Zensical reads" in site.spawn("build", "--engine", "mkdocs").stderr
    assert leftovers(site) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('[project]\r\nsite_name = "A" # ours', '[project]\r\nsite_name = "A" # ours\r\n\r\n[project.plugins.glossgen]\r\n'),
        ('site_name = "A"\nplugins = ["search"]\n', 'site_name = "A"\nplugins = ["search", "glossgen"]\n'),
        ('[project]\nsite_name = "A"\nplugins = {search = {}}\n', '[project]\nsite_name = "A"\nplugins = {search = {},glossgen = {}}\n'),
        ('[project]\nsite_name = "A"\nplugins.search = {}\n', '[project]\nsite_name = "A"\nplugins.search = {}\n\n[project.plugins.glossgen]\n'),
    ],
)  # fmt: skip
def test_init_changes_only_the_plugins_of_a_toml_file(site, before, after):
    (site.root / "mkdocs.yml").unlink()
    assert site.write("zensical.toml", before).run("init").returncode == 0
    assert (site.root / "zensical.toml").read_bytes().decode() == after
