"""Drafts show in a preview, and are left out of a build."""

import pytest
from serving import serving
from support import WITH_DRAFTS, text_of, wait_for

each_engine = pytest.mark.parametrize("engine", ["mkdocs", "properdocs", "zensical"])
CHAPTER = """# Store

A [[reel]], [[Tape|the tape]], [[tapes]] and [a link](glossary/index.md#reel), beside a disk.

<!-- glossgen: term Tape -->

<!-- glossgen: category Ribbons -->
"""


@pytest.fixture
def site(site):
    return site.write("docs/index.md", CHAPTER).terms(
        {"term": "Disk", "definition": "No [[reel]] or [tape](#reel).", "see_also": "Tape", "contrast": "Tape", "broader": "Tape"},
        {"term": "Tape", "id": "reel", "definition": "Unchecked words.", "category": "Ribbons", "status": "draft"},
        {"term": "Cassette", "see": "Tape"},
        {"term": "Drum", "status": "draft"},
    )  # fmt: skip


@each_engine
def test_a_strict_build_leaves_drafts_out_and_says_how_many(site, engine):
    done = site.spawn("build", "--strict", "--engine", engine)
    assert (done.returncode, done.stderr.count("2 drafts are left out")) == (0, 1), done.stderr
    assert text_of(site.page()).startswith("Store A Tape, the tape, tapes and a link, beside a disk.")
    assert site.links() == ["disk -> disk"]
    [disk] = site.published().values()
    assert (disk["id"], disk["see_also"], disk["contrast"], disk["broader"]) == ("disk", [], [], [])
    assert "No Tape or tape." in text_of(site.page("glossary"))
    assert [path for path in site.output.rglob("*.*") if b"Unchecked" in path.read_bytes()] == []
    assert site.dead_links() == []


def test_publish_drafts_marks_them_and_links_only_on_request(site):
    site.configure(WITH_DRAFTS).write("docs/a.md", "A tape, and [[Tape|one]].").build()
    assert site.links("a") == ["one -> reel"]
    assert site.published()["reel"]["status"] == "draft"


def test_check_still_reads_drafts(site):
    site.write("terms/wire.yml", "term: Wire\nstatus: draft\ndefinition: A [[nothing]].\n")
    assert [(finding.file, finding.code) for finding in site.check()] == [("terms/wire.yml", "undefined-reference")]
    assert "wire" not in site.build().published()


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_a_drafts_file_in_the_docs_folder_is_not_copied(site, engine):
    site.configure({"terms_dir": "docs/terms"}).write("docs/index.md", "# Home")
    site.write("docs/terms/a.yml", "term: A\nstatus: draft\n").write("docs/terms/b.yml", "term: B\ndefinition: Bee.\n")
    assert [path.name for path in site.build_on(engine, "--strict").output.glob("terms/*")] == ["b.yml"]


@pytest.mark.parametrize(
    ("command", "shows"),
    [("mkdocs serve", True), ("glossgen serve --engine zensical", True), ("mkdocs serve --clean", False)],
)
def test_a_preview_shows_drafts(site, command, shows):
    with serving(site, *command.split()) as fetch:
        page = wait_for(lambda: 'id="disk"' in (text := fetch("glossary/")) and text)
    assert ("Unchecked words." in page, "Draft" in page) == (shows, shows)


def test_a_draft_page_does_not_bring_in_a_shared_term(site):
    site.configure({"terms_dir": [{"path": "shared", "only_used": True}, "terms"]}, draft_docs="next.md")
    site.write_yaml("shared/all.yml", [{"term": name, "definition": "Filler."} for name in ("Merger", "Store")])
    assert list(site.write("docs/next.md", "The merger.").build().published()) == ["disk", "store"]


def test_a_chapter_that_is_a_draft_is_not_said_to_be_missing(site):
    site.configure(draft_docs="next.md").write("docs/next.md", "# Next").terms({"term": "Disk", "chapters": "next.md"})
    assert "'next.md' is not among the pages that the site publishes." in site.spawn("build").stderr
