import json

import jsonschema
import pytest
import yaml

from glossgen.terms.files.schema import term_file_schema

DISK = {"term": "Disk", "autolink": "page"}
CHAPTER = "# P\n\n## A\n\ndisk disk tape tape\n\n## B\n\ndisk disk tape tape\n"


def counts(site):
    links = site.build().links()
    return links.count("disk -> disk"), links.count("tape -> tape")


@pytest.mark.parametrize(("mode", "links"), [("section", (1, 2)), ("page", (1, 1)), ("all", (1, 4)), ("off", (0, 0))])
def test_the_term_links_once_unless_links_are_off(site, mode, links):
    site.terms(DISK, "Tape").configure({"autolink": mode}).write("docs/index.md", CHAPTER)
    assert counts(site) == links
    assert site.published()["disk"]["used_in"] == [{"page": "index.md", "section": each} for each in "ab"]
    site.configure().write("docs/index.md", f"---\nglossgen: {{autolink: '{mode}'}}\n---\n{CHAPTER}")
    assert counts(site) == links


def test_folds_and_references_count_as_in_the_sites_page_mode(site):
    folds = '??? note "N"\n\n    disk disk\n\n=== "T"\n\n    disk\n\n## A\n\nA [[disk]].\n\n## B\n\ndisk [[disk]]\n\n??? note\n\n    disk'
    site.write("docs/index.md", folds).terms(DISK).build()
    by_the_term = str(site.page())
    assert len(site.links()) == 4
    assert str(site.configure({"autolink": "page"}).terms("Disk").build().page()) == by_the_term


@pytest.mark.parametrize(
    ("disk", "drive", "links"),
    [("page", True, ["disk"]), (True, "page", ["disk", "disk"]), (True, True, ["disk", "drive", "disk"])],
)
def test_a_pointer_follows_its_own_key_and_its_targets(site, disk, drive, links):
    site.terms({"term": "Disk", "autolink": disk}, {"term": "Drive", "see": "Disk", "autolink": drive})
    site.write("docs/index.md", "## A\n\nA disk.\n\n## B\n\nA drive.\n\n## C\n\nA disk.").build()
    assert site.links() == [f"{word} -> disk" for word in links]


def test_why_names_the_key(site):
    site.terms(DISK).write("docs/index.md", CHAPTER)
    assert site.run("why", "disk", "index.md:9").stdout.count("since the entry has 'autolink: page'") == 2


def test_the_value_is_read_in_any_case_and_published(site):
    site.terms(DISK | {"autolink": "PAGE"}, "Tape", {"term": "Drum", "autolink": False}).build()
    assert {key: term["autolink"] for key, term in site.published().items()} == {"disk": "page", "tape": True, "drum": False}  # fmt: skip
    jsonschema.validate(DISK | {"definition": "Round."}, json.loads(term_file_schema()))


def test_another_mode_is_an_error_that_lists_the_values(site):
    [finding] = site.terms(DISK | {"autolink": "section"}).check()
    assert finding.message.startswith("'autolink' must be true, false or page, not 'section'.")
    assert [each.code for each in site.terms(DISK | {"case_sensitive": "page"}).check()] == ["bad-value"]


@pytest.mark.parametrize("name", ["a.csv", "a.json"])
def test_an_export_brings_the_value_back(site, name):
    site.terms(DISK, "Tape", {"term": "Drum", "autolink": False}).run("export", "-o", name)
    (site.root / "terms/all.yml").unlink()
    assert "0 to look at" in site.run("import", name).stdout
    values = [yaml.safe_load(site.read(f"terms/{each}.yml")).get("autolink") for each in ("disk", "tape", "drum")]
    assert values == ["page", None, False]


def test_a_spreadsheet_changes_the_value(site):
    site.terms(DISK | {"autolink": False}).run("export", "-o", "a.csv")
    site.write("a.csv", site.read("a.csv").replace("false", "Page")).run("import", "a.csv", "--force")
    assert yaml.safe_load(site.read("terms/all.yml"))[0]["autolink"] == "page"


def test_a_shared_term_that_links_once_a_page_counts_as_used(site):
    site.configure({"terms_dir": ["terms", {"path": "shared", "only_used": True}]}).terms("Tape")
    site.write_yaml("shared/disk.yml", DISK | {"definition": "Round."}).write("docs/index.md", CHAPTER)
    assert counts(site) == (1, 2)
