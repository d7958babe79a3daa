import re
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


def test_a_summary_for_github_fits_its_mebibyte(site, monkeypatch):
    commit(site)
    site.write_json("terms/a.yml", [{"term": f"Word {n}", "definition": "é" * 20_000} for n in range(30)])
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "")
    whole = site.run("diff", "HEAD").stdout
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    short = site.run("diff", "HEAD").stdout
    assert len(short.encode()) < 2**20 < len(whole.encode())
    assert (short.count("- **Word"), "shortened to fit" in short) == (30, True)


def test_diff_gives_evidence(site):
    cache = {"term": "Cache", "definition": "A small store that is near the processor."}
    site.terms(cache, "Table").write("docs/a.md", "# Cache lines\n\nA **cache line** is a block.")
    commit(site.write("docs/index.md", "The set has members.\n\n## Tea\n\nA tea set on the table."))
    cache["definition"] = "A fast store that is near the processor."
    site.terms(cache, {"term": "Set", "definition": "A collection of members."}, "Cache line")
    shown = site.run("diff", "HEAD").stdout
    for expected in (
        "Links gained: 2, of which 1 doubtful\n    - `index.md` (doubtful): `A tea set on the table.`\n    - `index.md`: `The set",
        "Links retargeted: 1\n    - `a.md` (was Cache): `A cache line is a block.`",
        "Introduced in: nowhere → `a.md#cache-lines`",
        "Links lost: 1",
        "A [-small-]{+fast+} store",
    ):
        assert expected in shown


def test_diff_notices_anchors_that_the_path_moves(site):
    commit(site.terms("Disk"))
    done = site.configure({"path": "words"}).run("diff", "HEAD", "--strict")
    assert (done.returncode, "`glossary/#disk` to `words/#disk`" in done.stdout) == (1, True)


def test_diff_pairs_each_link_with_those_in_its_place(site):
    def terms(*names):  # one definition for all would make each change a rename
        return site.terms(*({"term": name, "definition": f"All about {name}."} for name in names))

    terms("Tape", "Cache", "Line", "Disk", "Drum")
    commit(site.write("docs/index.md", "A tape. A cache line. A bus. A disk. A drum."))
    shown = terms("Cache line", "Bus", "Disk").run("diff", "HEAD").stdout
    assert re.findall(r"Links (\w+): 1.*\n.*`(A .*)`", shown) == [
        ("gained", "A bus."),
        ("retargeted", "A cache line."),
        ("lost", "A drum."),
        ("lost", "A tape."),
    ]


def test_only_a_published_anchor_can_break(site):
    commit(site.terms("Disk", {"term": "Tape", "status": "draft", "definition": "It winds."}))
    assert site.terms("Disk").run("diff", "HEAD", "--strict").returncode == 0
    done = site.terms({"term": "Disk", "status": "draft"}).run("diff", "HEAD", "--strict")
    assert (done.returncode, "`glossary/#disk`: a build leaves it out" in done.stdout) == (1, True)
