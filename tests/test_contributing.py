import json
import ntpath
import os
import re
import subprocess
import sys
from types import SimpleNamespace

import jsonschema
import pytest
import yaml
from support import REPOSITORY, Site, commit, git, program

from glossgen.paths import relative_name
from glossgen.reading.schema import term_file_schema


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
    assert "### Added (1)\n\n- **Page table** `page-table`: affects `memory.md`" in site.run("diff", "HEAD").stdout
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


def test_the_pre_commit_hook_fails_on_a_warning(site):
    [hook] = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    assert site.write("docs/index.md", "[[Nothing]]").run(*hook["entry"].split()[1:]).returncode == 1


def test_new_warns_of_a_near_duplicate_and_refuses_a_duplicate(site):
    site.terms("Quantization")
    assert "near-duplicate" in site.run("new", "Quantisation", "-d", "x: #1 \\times").stderr
    assert site.run("new", "quantization").returncode == site.run("new", "Quantisation").returncode == 1
    assert site.run("new", "../no: 'way'").stdout == "Created terms/no-way.yml\n"
    terms = site.build().published()
    assert (terms["quantisation"]["definition"], terms["no-way"]["term"]) == ("x: #1 \\times", "../no: 'way'")


def test_the_schema_accepts_our_terms_and_rejects_mistakes():
    schema = term_file_schema()
    validator = jsonschema.Draft7Validator(json.loads(schema))
    for path in (REPOSITORY / "terms").glob("[!_]*.yml"):
        validator.validate(yaml.safe_load(path.read_text("utf-8")))
    assert not any(map(validator.is_valid, [{"term": "A"}, {"term": "A", "see": "b", "alias": "c"}]))
    assert (REPOSITORY / "terms/term.schema.json").read_text("utf-8") == schema


def test_rename_leaves_every_other_byte(site):
    other = "\ufeff# [[kv-old]] stays\r\n- term: Tape\r\n  see_also: [ 'kv-old' ]  # why\r\n  definition: |\r\n    [[kv-old|it]] `[[kv-old]]`\r\n"
    chapter = "[[kv-old]] [[kv-older]] [x](glossary/index.md#kv-old)\n\n    [[kv-old]]\n\n!!! note\n\n    [[kv-old]]\n"
    site.write("terms/kv-old.yml", "term: Store  # name\ndefinition: |\n  Text.\n\n# last\n").write(
        "terms/b.yml", other
    ).write("docs/a.md", chapter)
    assert "Would move" in site.run("rename", "kv-old", "kv-new", "--dry-run").stdout
    assert site.read("docs/a.md") == chapter
    site.run("rename", "kv-old", "kv-new")
    assert (
        site.read("terms/kv-new.yml") == "term: Store  # name\ndefinition: |\n  Text.\nformer_ids: [kv-old]\n\n# last\n"
    )
    assert (site.root / "terms/b.yml").read_bytes().decode() == other.replace("'kv-old'", "'kv-new'").replace(
        "kv-old|", "kv-new|"
    )
    assert (
        site.read("docs/a.md")
        == "[[kv-new]] [[kv-older]] [x](glossary/index.md#kv-new)\n\n    [[kv-old]]\n\n!!! note\n\n    [[kv-new]]\n"
    )
    assert site.run("rename", "kv-new", "tape").returncode == 2
    site.run("rename", "kv-new", "kv-old")
    assert "former_ids: [kv-new]" in site.read("terms/kv-old.yml")


def test_rename_inside_a_list_keeps_the_words_shown(site):
    site.write("terms/a.yml", "- {term: Disk, definition: d}\n").write("docs/index.md", "A [[disk]].")
    site.run("rename", "disk", "hard-drive")
    assert site.read("terms/a.yml") == "- {term: Disk, definition: d, id: hard-drive, former_ids: [disk]}\n"
    assert site.build().links() == ["disk -> hard-drive"]


def test_rename_leaves_other_senses_and_other_sites(site):
    site.terms({"term": "Port", "scope": "a.md"}, {"term": "Port", "id": "harbour", "scope": "b.md"})
    text = "[[port]] [x](https://a.example/glossary/#port)"
    site.write("docs/a.md", text).write("docs/b.md", text).run("rename", "port", "socket")
    assert (site.read("docs/a.md"), site.read("docs/b.md")) == (text.replace("[[", "[[socket|"), text)


def test_diff_shows_changes_removals_and_broken_anchors(tmp_path):
    site = Site(tmp_path / "sub").terms("Disk", "Tape", {"term": "@all <b>", "id": "odd", "definition": "Own."})
    site.write("docs/index.md", "A tape and a disk.")
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    git(site, "add", ".")
    git(site, "commit", "-m", "Start")
    site.terms({"term": "Disk", "definition": "New."}, {"term": "@all <b>", "id": "even", "definition": "Own."})
    done = site.run("diff", "HEAD", "--strict")
    assert done.returncode == 1
    for expected in (
        "`glossary/#tape`",
        "`glossary/#odd`",
        "-  Filler.\n  +  New.",
        "- **Tape** `tape`: affects `index.md`",
        "**`@all <b>`** `odd` → `even`",
    ):
        assert expected in done.stdout
    assert site.run("diff", "nowhere").returncode == 2


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_colour_only_on_a_terminal(site):
    site.write("terms/a.yml", "term: Disk\n")
    reader, writer = os.openpty()
    subprocess.run(
        [sys.executable, "-m", "glossgen", "check"], cwd=site.root, stdout=writer, env=os.environ | {"NO_COLOR": ""}
    )
    assert b"\x1b[31m" in os.read(reader, 4000)
    assert "\x1b" not in site.run("check").stdout


def test_the_pre_commit_hook_runs_when_a_commit_only_deletes():
    [hook] = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    assert hook["always_run"] is True


def test_the_workflow_uses_no_action_that_needs_node_20():
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "upload-pages-artifact": 5, "deploy-pages": 5}
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", (REPOSITORY / "templates/workflow.yml").read_text())
    assert {name: int(major) >= first_on_node_24[name] for name, major in used} == dict.fromkeys(first_on_node_24, True)


def test_annotations_past_githubs_ten_go_to_the_log(site):
    site.write("docs/index.md", "".join(f"[[Gone {n} ##x]]\n\n" for n in range(25))).write("terms/z.yml", "term: Z")
    lines = site.run("check", "--format", "github").stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["::error"] + ["::warning"] * 10 + ["-"] * 16 + ["::notice"]
    assert "16 more warnings" in lines[10]
    assert "docs/index.md:49:1" in lines[-2]


def test_a_summary_for_github_fits_its_mebibyte(site):
    commit(site)
    site.write_json("terms/a.yml", [{"term": f"Word {n}", "definition": "é" * 20_000} for n in range(30)])
    whole = site.run("diff", "HEAD", env=os.environ | {"GITHUB_STEP_SUMMARY": ""}).stdout
    short = site.run("diff", "HEAD", env=os.environ | {"GITHUB_STEP_SUMMARY": "summary.md"}).stdout
    assert len(short.encode()) < 2**20 < len(whole.encode())
    assert (short.count("- **Word"), "shortened to fit" in short) == (30, True)


def test_piped_output_is_utf_8_whatever_the_systems_encoding(site):
    commit(site)
    site.terms("Café 注意")
    assert "**Café 注意**" in site.run("diff", "HEAD", env=os.environ | {"PYTHONIOENCODING": "cp1252"}).stdout


def test_a_path_on_another_drive_is_given_whole(monkeypatch):
    monkeypatch.setattr("glossgen.paths.os", SimpleNamespace(path=ntpath, sep="\\", fspath=os.fspath))
    assert relative_name(r"D:\terms\a.yml", r"C:\site") == "D:/terms/a.yml"
    assert relative_name(r"C:\site\terms\a.yml", r"C:\site") == "terms/a.yml"


def test_init_takes_the_terms_folder_from_the_environment(site):
    site.write("mkdocs.yml", "site_name: A\nplugins:\n  - glossgen:\n      terms_dir: !ENV [WORDS, fallback]\n")
    site.run("init")
    site.run("init", env=os.environ | {"WORDS": "chosen"})
    assert sorted(path.parent.name for path in site.root.glob("*/defined-term.yml")) == ["chosen", "fallback"]


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_a_plugin_that_is_turned_off_builds_nothing_and_is_still_checked(site, engine):
    site.configure({"enabled": False}).write("terms/a.yml", "term: Disk\n").write("docs/index.md", "[[Disk]]")
    done = site.run("check")
    assert (done.returncode, "missing-key" in done.stdout, "'enabled: false'" in done.stderr) == (1, True, True)
    assert "[[Disk]]" in site.build_on(engine, "--strict").page().text
    assert not (site.output / "glossary").exists()
