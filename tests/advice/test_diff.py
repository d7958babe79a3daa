import os
import subprocess

from support import Site, commit, git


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


def test_a_summary_for_github_fits_its_mebibyte(site):
    commit(site)
    site.write_json("terms/a.yml", [{"term": f"Word {n}", "definition": "é" * 20_000} for n in range(30)])
    whole = site.spawn("diff", "HEAD", env=os.environ | {"GITHUB_STEP_SUMMARY": ""}).stdout
    short = site.spawn("diff", "HEAD", env=os.environ | {"GITHUB_STEP_SUMMARY": "summary.md"}).stdout
    assert len(short.encode()) < 2**20 < len(whole.encode())
    assert (short.count("- **Word"), "shortened to fit" in short) == (30, True)
