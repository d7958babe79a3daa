import re
import subprocess

import pytest
from support import REPOSITORY, WITH_DRAFTS, commit, program


@pytest.fixture
def empty(site):
    (site.root / "mkdocs.yml").unlink()
    (site.root / "docs/index.md").unlink()
    return site


def test_from_an_empty_repository_to_a_renamed_term(empty):
    site = empty
    assert site.run("init").returncode == 0
    commit(site)
    assert site.run("new", "Page table").stdout == "Created terms/page-table.yml\n"
    assert site.run("check", "--strict").returncode == 0

    site.write("terms/page-table.yml", "term: Page table\ndefinition: A map.\nsee_also: [defined-trem]\n")
    site.write("docs/memory.md", "# Memory\n\nSee [[page-table]].\n")
    mistake = site.run("check")
    assert mistake.returncode == 1
    assert "    3 | see_also: [defined-trem]\n      |            ^\n" in mistake.stdout
    assert site.run("check", "--format", "github").stdout.startswith(
        "::error file=terms/page-table.yml,line=3,col=12,title=unknown-term::No term"
    )

    site.write("terms/page-table.yml", site.read("terms/page-table.yml").replace("trem", "term"))
    assert site.run("check", "--strict").stdout == "No problems found.\n"
    assert "### Added (1)\n\n- **Page table** `page-table`: 1 link gained" in site.run("diff", "HEAD").stdout
    commit(site)

    assert site.run("rename", "page-table", "page-map").returncode == 0
    summary = site.run("diff", "HEAD").stdout
    assert "`page-table` → `page-map`" in summary
    assert "break" not in summary
    assert site.build().links("memory") == ["Page table -> page-map"]
    assert site.page("glossary").select("#page-table")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("site_name: A  # ours\n# end\n", "site_name: A  # ours\nplugins:\n  - search\n  - glossgen\n# end\n"),
        ("\ufeffsite_name: A\r\nplugins:\r\n- search:\r\n    lang: en # x\r\nnav: []", "\ufeffsite_name: A\r\nplugins:\r\n- search:\r\n    lang: en # x\r\n- glossgen\r\nnav: []"),
        ("site_name: !ENV [A, b]\nplugins: [search]\n", "site_name: !ENV [A, b]\nplugins: [search, glossgen]\n"),
        ("site_name: A\nplugins:\n  - # built-in\n    search\n", "site_name: A\nplugins:\n  - # built-in\n    search\n  - glossgen\n"),
        ("site_name: &s search\nplugins:\n  - *s\nnav: []\n", "site_name: &s search\nplugins:\n  - *s\n  - glossgen\nnav: []\n"),
        ("site_name: A\nplugins: []\n", "site_name: A\nplugins: [glossgen]\n"),
        ("site_name: A\nplugins:\n", "site_name: A\nplugins: [search, glossgen]\n"),
        ("site_name: A\nplugins:\n    search: {}\n", "site_name: A\nplugins:\n    search: {}\n    glossgen: {}\n"),
    ],
)  # fmt: skip
def test_init_changes_only_the_plugins_and_only_once(site, before, after):
    site.write("mkdocs.yml", before)
    for _ in range(2):
        assert site.run("init").returncode == 0
        assert (site.root / "mkdocs.yml").read_bytes().decode() == after


def test_the_workflow_passes_actionlint(empty):
    actionlint = program("actionlint", how="Get it from conda-forge.")
    empty.run("init", "--workflow")
    done = subprocess.run([actionlint, empty.root / ".github/workflows/glossary.yml"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_new_warns_of_a_near_duplicate_and_refuses_a_duplicate(site):
    site.configure(WITH_DRAFTS)
    site.terms("Quantization")
    assert "near-duplicate" in site.run("new", "Quantisation", "-d", "x: #1 \\times").stderr
    assert site.run("new", "quantization").returncode == site.run("new", "Quantisation").returncode == 1
    assert site.run("new", "../no: 'way'").stdout == "Created terms/no-way.yml\n"
    terms = site.build().published()
    assert (terms["quantisation"]["definition"], terms["no-way"]["term"]) == ("x: #1 \\times", "../no: 'way'")


def test_the_workflow_uses_no_action_that_needs_node_20():
    first_on_node_24 = {
        "checkout": 5,
        "setup-python": 6,
        "upload-artifact": 6,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", (REPOSITORY / "templates/workflow.yml").read_text())
    assert {name: int(major) >= first_on_node_24[name] for name, major in used} == dict.fromkeys(first_on_node_24, True)


def test_init_takes_the_terms_folder_from_the_environment(site, monkeypatch):
    site.write("mkdocs.yml", "site_name: A\nplugins:\n  - glossgen:\n      terms_dir: !ENV [WORDS, fallback]\n")
    site.run("init")
    monkeypatch.setenv("WORDS", "chosen")
    site.run("init")
    assert sorted(path.parent.name for path in site.root.glob("*/defined-term.yml")) == ["chosen", "fallback"]
