import os
import subprocess
import sys

import pytest
import yaml
from support import REPOSITORY, commit


def test_the_pre_commit_hook_fails_on_a_warning(site):
    [hook] = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    assert site.write("docs/index.md", "[[Nothing]]").run(*hook["entry"].split()[1:]).returncode == 1


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_colour_only_on_a_terminal(site):
    site.write("terms/a.yml", "term: Disk\n")
    reader, writer = os.openpty()
    subprocess.run(
        [sys.executable, "-m", "glossgen", "check"], cwd=site.root, stdout=writer, env=os.environ | {"NO_COLOR": ""}
    )
    assert b"\x1b[31m" in os.read(reader, 4000)
    assert "\x1b" not in site.run("check").stdout


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_long_check_shows_progress_on_a_terminal_alone(site):
    site.terms("Disk").write("docs/later.md", "A disk.").configure(hooks=["slow.py"])
    site.write("slow.py", "import time\n\ndef on_pre_build(config):\n    time.sleep(1.1)\n")
    reader, writer = os.openpty()
    subprocess.run([sys.executable, "-m", "glossgen", "check"], cwd=site.root, stderr=writer, check=True)
    assert b"Reading pages" in os.read(reader, 9000)
    assert site.spawn("check").stderr == ""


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


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_a_plugin_that_is_turned_off_builds_nothing_and_is_still_checked(site, engine):
    site.configure({"enabled": False}).write("terms/a.yml", "term: Disk\n").write("docs/index.md", "[[Disk]]")
    done = site.spawn("check")
    assert (done.returncode, "missing-key" in done.stdout, "'enabled: false'" in done.stderr) == (1, True, True)
    assert "[[Disk]]" in site.build_on(engine, "--strict").page().text
    assert not (site.output / "glossary").exists()
