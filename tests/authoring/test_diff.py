"""What `diff` finds. `test_diff_layout.py` has how it is shown."""

import re
import subprocess

import pytest
from support import WITH_DRAFTS, Site, commit, git

DISK = {"term": "Disk", "definition": "A plate that spins."}
DRUM = {"term": "Drum", "definition": "A cylinder with tracks."}
TAPE = {"term": "Tape", "definition": "A ribbon on a reel."}


def diff(site):
    done = site.run("diff", "HEAD")
    assert done.returncode == 0, done.stderr
    return done.stdout


def counts(summary):
    return re.search(r"\*\*Terms:\*\* ([^.]*)\.", summary)[1]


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
        "**Anchors that would break (2)**: `glossary/#odd`, `glossary/#tape`.",
        "- **Disk** `disk`\n  ```diff\n  -definition: Filler.\n  +definition: New.",
        "- **Tape** `tape`: 1 link lost in `index.md`",
        "**`@all <b>`** `odd` → `even`",
    ):
        assert expected in done.stdout
    assert site.run("diff", "nowhere").returncode == 2


def test_no_link_is_doubtful_for_a_word_that_the_book_teaches(site):
    commit(
        site.terms("Table").write("docs/a.md", "# Sets\n\nA **set** is a collection.\n\n## Sizes\n\nThis set is large.")
    )
    assert "Doubtful" not in diff(site.terms("Table", {"term": "Set", "definition": "A collection of members."}))


def test_stating_the_place_that_was_worked_out_does_not_move_it(site):
    commit(site.terms("Kiln").write("docs/a.md", "# Kiln\n\nA **kiln** is an oven."))
    shown = diff(site.terms({"term": "Kiln", "chapters": "a.md"}))
    assert ("+chapters: a.md" in shown, "introduced in" in shown) == (True, False)


def test_diff_gives_evidence(site):
    cache = {"term": "Cache", "definition": "A small store that is near the processor."}
    site.terms(cache, "Table").write("docs/a.md", "# Cache lines\n\nA **cache line** is a block.")
    commit(site.write("docs/index.md", "The set has members.\n\n## Tea\n\nA tea set on the table."))
    cache["definition"] = "A fast store that is near the processor."
    shown = diff(site.terms(cache, {"term": "Set", "definition": "A collection of members."}, "Cache line"))
    for expected in (
        "**Chapters:** 2 links gained, 1 lost, 1 led elsewhere, on 2 pages.",
        "**Doubtful links (1)**\n  - **Set**: in `index.md`: `A tea set on the table.`",
        "**Links led elsewhere (1)**\n  - **Cache line**: in `a.md` (was Cache): `A cache line is a block.`",
        "**Links lost (1)**\n  - **Table**: in `index.md`",
        "Gained in `index.md`: `The set has members.`",
        "introduced in `a.md#cache-lines`",
        "A [-small-]{+fast+} store",
    ):
        assert expected in shown


def test_diff_notices_anchors_that_the_path_moves(site):
    commit(site.terms("Disk"))
    done = site.configure({"path": "words"}).run("diff", "HEAD", "--strict")
    assert (done.returncode, "`glossary/#disk` to `words/#disk`" in done.stdout) == (1, True)


def test_diff_pairs_each_link_with_those_in_its_place(site):
    site.terms("Tape", "Cache", "Line", "Disk", "Drum")
    commit(site.write("docs/index.md", "<!-- glossgen: term disk -->\n\nA tape. A cache line. A bus. A disk. A drum."))
    shown = diff(site.terms("Cache line", "Bus", "Disk"))
    assert re.findall(r"\*\*([\w ]+)\*\* `[\w-]+`: (.*) in `index.md`", shown) == [
        ("Drum", "1 link lost"),
        ("Tape", "1 link lost"),
        ("Bus", "1 link gained"),
        ("Cache line", "1 link led elsewhere"),
    ]


def test_a_page_is_named_only_if_a_link_on_it_changes(site):
    site.write("docs/same.md", "A disk.").write("docs/other.md", "A platter, and then a disk.")
    commit(site.terms(DISK | {"chapters": "same.md"}))
    shown = diff(site.terms(DISK | {"chapters": "same.md", "aliases": ["platter"], "definition": "Round."}))
    assert "1 link gained, 1 dropped after an earlier link in `other.md`" in shown
    assert ("same.md" in shown, "Needs a look" in shown) == (False, False)


def test_linking_once_a_page_loses_nothing(site):
    commit(site.terms(DISK).write("docs/a.md", "A disk.\n\n## More\n\nA disk."))
    shown = diff(site.terms(DISK | {"autolink": "page"}))
    assert "1 link dropped after an earlier link in `a.md`\n  ```diff\n  +autolink: page" in shown
    assert "Needs a look" not in shown


def test_a_new_link_key_leads_the_uses_elsewhere(site):
    commit(site.terms(DISK).write("docs/a.md", "A disk."))
    assert "**Disk**: in `a.md` (was its entry)" in diff(site.terms(DISK | {"link": "index.md"}))


def test_one_word_of_a_long_definition_is_found(site):
    words = [f"w{number}" for number in range(1500)]
    commit(site.terms({"term": "Disk", "definition": " ".join(words)}))
    words[1200] = "new"
    assert "[-w1200-]{+new+}" in diff(site.terms({"term": "Disk", "definition": " ".join(words)}))


def test_only_a_published_anchor_can_break(site):
    commit(site.terms("Disk", TAPE | {"status": "draft"}))
    done = site.terms("Disk").run("diff", "HEAD", "--strict")
    assert (done.returncode, counts(done.stdout)) == (0, "1 removed as a draft")
    done = site.terms({"term": "Disk", "status": "draft"}).run("diff", "HEAD", "--strict")
    assert (done.returncode, "break as drafts (1)**: `glossary/#disk`" in done.stdout) == (1, True)


def test_a_draft_changes_no_link_until_it_is_accepted(site):
    draft = {"term": "Disk drive", "definition": "It turns a disk.", "status": "draft"}
    site.write("docs/a.md", "A disk drive.").write("docs/b.md", "A [[Disk drive]].")
    commit(site.write("docs/c.md", "[It](glossary/index.md#disk-drive).").terms(DISK))
    shown = diff(site.terms(DISK, draft))
    assert "1 added as a draft. A draft publishes nothing" in shown
    assert ("link" in shown, ".md" in shown) == (False, False)
    commit(site)
    shown = diff(site.terms(DISK, draft | {"status": "published"}))
    assert counts(shown) == "1 accepted"
    assert "2 links gained, 1 led elsewhere, on 3 pages" in shown
    assert ("+definition: It turns a disk." in shown, "status" in shown) == (True, False)


def test_a_site_that_publishes_drafts_is_not_told_otherwise(site):
    commit(site.configure(WITH_DRAFTS).terms(DISK).write("docs/a.md", "A [[Tape]]."))
    shown = diff(site.terms(DISK, TAPE | {"status": "draft"}))
    assert (counts(shown), "1 link gained" in shown, "publishes nothing" in shown) == ("1 added", True, False)


def test_a_move_gains_no_link_that_a_chapter_had(site):
    site.configure(plugins=["search"]).write("docs/words.md", "# Words\n\n## Disk\n\nRound.\n\n## Tape\n\nLong.\n")
    commit(site.write("docs/had.md", "A [disk](words.md#disk).").write("docs/gains.md", "A tape."))
    assert site.run("import", "docs/words.md", "--replace").returncode == 0
    shown = diff(site)
    assert "2 added. The earlier revision has no term files." in shown
    assert (
        "1 link gained, on 1 page. Links written by hand that lead to the new entries, and are not counted: 1." in shown
    )
    assert ("gains.md" in shown, "had.md" in shown, "break" in shown) == (True, False, False)


def test_a_merge_is_listed_once_and_nothing_that_only_follows_it(site):
    user = {"term": "Spindle", "definition": "Of a [[drum]] or [one](#drum).", "see_also": ["drum", "Disk"]}
    site.write("terms/_categories.yml", "- category: Old\n  description: Like a [[drum]].")
    commit(site.terms(DISK, DRUM, TAPE, user).write("docs/a.md", "A [[drum]].").write("docs/b.md", "A disk."))
    user |= {"definition": "Of a [[disk|drum]] or [one](#disk).", "see_also": ["disk"]}
    site.write("terms/_categories.yml", "- category: Old\n  description: Like a [[disk|drum]].")
    site.terms(DISK | {"aliases": ["Drum", "Tape"], "former_ids": ["drum", "tape"]}, user)
    assert diff(site.write("docs/a.md", "A [[disk|drum]].")) == (
        "## Glossary changes\n\n**Terms:** 2 merged.\n\n**Chapters:** 1 link moved by a merge, on 1 page.\n\n"
        "### Merged (2)\n\n"
        "- **Drum** `drum`, **Tape** `tape` merged into **Disk** `disk`: 1 link moved by a merge in `a.md`\n"
        "  ```diff\n  +aliases: Drum, Tape\n  ```\n"
    )


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ({"id": "platter", "former_ids": ["disk", "drum"]}, "**Disk** `platter`, renamed from **Disk** `disk`"),
        ({"id": "drum", "former_ids": ["disk"]}, "**Disk** `drum`, renamed from **Disk** `disk`"),
        ({"term": "Platter", "former_ids": ["drum", "disk"]}, "**Platter** `platter`, renamed from **Disk** `disk`"),
        ({"aliases": ["drum"]}, "**Disk** `disk`"),
    ],
)
def test_the_survivor_of_a_merge_is_compared_with_itself(site, now, expected):
    commit(site.terms(DISK, DRUM))
    shown = diff(site.terms(DISK | now))
    assert f"- **Drum** `drum` merged into {expected}\n" in shown
    assert (counts(shown), "definition" in shown, "break" in shown) == ("1 merged", False, "former_ids" not in now)


def test_the_commands_that_merge_and_rename_change_no_other_term(site):
    user = {"term": "Spindle", "definition": "Of a [[drum]], [[Hard disks]] or a [[hard-disk]].", "needs": "Drum"}
    commit(site.terms(DISK, DRUM, "Hard disk", user))
    for command in (("merge", "drum", "disk"), ("merge", "hard-disk", "disk"), ("rename", "disk", "--name", "Platter")):
        assert site.run(*command).returncode == 0
    shown = diff(site)
    assert (counts(shown), shown.count("merged into"), "definition" in shown) == ("2 merged", 1, False)


def test_terms_can_be_merged_into_a_new_one(site):
    commit(site.terms(DISK, DRUM))
    shown = diff(site.terms({"term": "Store", "former_ids": ["disk", "drum"]}))
    assert "**Disk** `disk`, **Drum** `drum` merged into **Store** `store`\n  ```diff\n  +definition: Filler." in shown


def test_a_new_id_changes_no_link_and_no_other_term(site):
    user = {"term": "Spindle", "definition": "Of a [[disk]] or a [[hard-disk]].", "see_also": ["disk"]}
    site.write("docs/a.md", "A [[disk]], a disk and [it](glossary/index.md#disk).")
    commit(site.terms(DISK, "Hard disk", user))
    for ids in (("disk", "platter"), ("hard-disk", "hdd")):
        assert site.run("rename", *ids).returncode == 0
    assert diff(site).endswith(
        "2 renamed.\n\n**Chapters:** no link changes.\n\n### Renamed (2)\n\n"
        "- **Hard disk** `hard-disk` → `hdd`\n- **Disk** `disk` → `platter`\n"
    )


def test_a_new_name_is_a_rename_and_a_new_label_is_a_change(site):
    commit(site.terms(DISK, {"term": "Spindle", "definition": "Of a [[disk]]."}).write("docs/a.md", "A disk."))
    platter = DISK | {"term": "Platter", "id": "disk", "aliases": ["Disk"]}
    shown = diff(site.terms(platter, {"term": "Spindle", "definition": "Of a [[disk|plate]]."}))
    assert (counts(shown), "no link changes" in shown) == ("1 renamed, 1 changed", True)
    assert "- **Disk** → **Platter** `disk`\n" in shown


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([DISK, DISK | {"term": "Drum"}], [DISK], "1 removed"),
        ([DISK, DISK | {"term": "Drum"}], [DISK, DISK | {"term": "Tape"}], "1 removed, 1 added"),
        ([DISK, DRUM], [DISK | {"term": "Drum", "id": "disk", "aliases": ["Disk"]}], "1 removed, 1 renamed"),
        ([DISK, DRUM], [DRUM | {"term": "Disk", "id": "x", "former_ids": ["disk"]}], "1 removed, 1 renamed"),
        ([DISK | {"term": "Port (ship)"}], [DRUM | {"term": "Port (network)"}], "1 removed, 1 added"),
        ([DISK], [DISK | {"term": "Tape"}], "1 removed, 1 added"),
        ([DISK], [DISK | {"term": "Platter", "aliases": ["disk"]}], "1 renamed"),
    ],
)
def test_a_deleted_term_is_not_taken_for_another(site, before, after, expected):
    commit(site.terms(*before))
    assert counts(diff(site.terms(*after))) == expected


I18N = {"i18n": {"languages": [{"locale": "en", "name": "E", "default": True}, {"locale": "fr", "name": "F"}]}}


@pytest.mark.parametrize(
    "settings",
    [{}, {"theme": {"name": "material", "language": "fr"}}, {"plugins": ["search", "glossgen", I18N]}],
    ids=["English", "French", "both"],
)
def test_terms_are_compared_in_every_language(site, settings):
    def disk(english, german, french="Un plateau."):
        translations = {"fr": {"term": "Disque", "definition": french}, "de": {"definition": german}}
        return {"term": "Disk", "definition": english, "translations": translations | {"es": {"term": "Disco"}}}

    commit(site.configure(**settings).terms(disk("A flat plate.", "Eine Platte.")))
    shown = diff(site.terms(disk("A round plate.", "Eine runde Platte.") | {"aliases": ["platter"]}))
    assert "**Translations not changed with their original (1)**\n  - **Disk**: `definition` in `fr`\n" in shown
    assert " definition: A [-flat-]{+round+} plate.\n   definition (de): Eine {+runde+} Platte." in shown
    shown = diff(site.terms(disk("A flat plate.", "Eine Platte.", "Un plateau rond.")))
    assert (counts(shown), "definition (fr)" in shown, "Needs a look" in shown) == ("1 changed", True, False)
