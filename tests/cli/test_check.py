import os
from contextlib import chdir, redirect_stderr, redirect_stdout

import pytest
import yaml
from support import REPOSITORY, commit

from glossgen.cli import terminal
from glossgen.cli.main import main


def test_the_pre_commit_hook_fails_on_a_warning(site):
    [hook] = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    assert site.write("docs/index.md", "[[Nothing]]").run(*hook["entry"].split()[1:]).returncode == 1


def shown_by_check(site, redirect):
    """What `check` writes to a terminal that stands in for one of its streams."""
    reader, writer = os.openpty()
    with (
        os.fdopen(reader, "rb", buffering=0) as screen,
        os.fdopen(writer, "w") as stream,
        redirect(stream),
        chdir(site.root),
    ):
        status = main(["check"])
        print("THE END", file=stream, flush=True)
        shown = b""
        while b"THE END" not in shown:  # a terminal hands its text over in pieces
            shown += screen.read(9000)
        return status, shown


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_colour_only_on_a_terminal(site, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    _, shown = shown_by_check(site.write("terms/a.yml", "term: Disk\n"), redirect_stdout)
    assert b"\x1b[31m" in shown
    assert "\x1b" not in site.run("check").stdout


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_long_check_shows_progress_on_a_terminal_alone(site, monkeypatch):
    monkeypatch.setattr(terminal, "_PATIENCE", 0)
    status, shown = shown_by_check(site.terms("Disk").write("docs/later.md", "A disk."), redirect_stderr)
    assert (status, b"Reading pages" in shown) == (0, True)
    assert site.run("check").stderr == ""


def test_the_pre_commit_hook_runs_when_a_commit_only_deletes():
    [hook] = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    assert hook["always_run"] is True


def test_annotations_past_githubs_ten_go_to_the_log(site):
    site.write("docs/index.md", "".join(f"[[Gone {n} ##x]]\n\n" for n in range(25))).write("terms/z.yml", "term: Z")
    lines = site.run("check", "--format", "github").stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["::error"] + ["::warning"] * 10 + ["-"] * 16 + ["::notice"]
    assert "16 more warnings" in lines[10]
    assert "docs/index.md:49:1" in lines[-2]


def test_piped_output_is_utf_8_whatever_the_systems_encoding(site):
    commit(site)
    site.terms("Café 注意")
    assert "**Café 注意**" in site.spawn("diff", "HEAD", env=os.environ | {"PYTHONIOENCODING": "cp1252"}).stdout


@pytest.fixture
def turned_off(site):
    return site.configure({"enabled": False}).write("terms/a.yml", "term: Disk\n").write("docs/index.md", "[[Disk]]")


def test_a_plugin_that_is_turned_off_is_still_checked(turned_off):
    done = turned_off.spawn("check")  # in this process, pytest would take the logged warning
    assert (done.returncode, "missing-key" in done.stdout, "'enabled: false'" in done.stderr) == (1, True, True)


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_a_plugin_that_is_turned_off_builds_nothing(turned_off, engine):
    assert "[[Disk]]" in turned_off.build_on(engine, "--strict").page().text
    assert not (turned_off.output / "glossary").exists()


@pytest.mark.parametrize("command", ["build", "serve"])
def test_publishing_imports_nothing_of_the_other_wings(site, command):
    imports = site.spawn(command, "--help", env=os.environ | {"PYTHONVERBOSE": "1"}).stderr
    assert "glossgen.cli.publish" in imports
    assert "glossgen.authoring" not in imports
    assert "glossgen.exchange" not in imports
