"""What a site made for an earlier release holds keeps working. Add to `tests/data/release_*`; never edit it."""

import shutil

import pytest
from support import DATA, WITH_DRAFTS, Site, text_of

RELEASE = DATA / "release_0_1"
VIEWS = ["glossary", "glossary/concepts", "glossary/chapters", "glossary/categories"]


def released_site(root, templates=()):
    site = Site(root)
    for folder in ("terms", "docs"):
        shutil.copytree(RELEASE / folder, root / folder, dirs_exist_ok=True)
    for template in templates:
        site.write(f"own/{template.name}", template.read_bytes())
    options = {"templates_dir": "own"} if templates else {}
    return site.configure(options | WITH_DRAFTS, repo_url="https://github.com/a/b")


def test_format_1_opens_whole(tmp_path):
    terms = released_site(tmp_path).build().published()
    assert list(terms) == ["disk", "kv", "platter", "harbour", "port", "tape"]
    expected = {
        "term": "Key-value cache", "abbreviation": "KV cache", "aliases": ["Attention store"], "summary": "Kept vectors.",
        "definition": "Keeps $2n$ vectors on a [[disk]].\n\nIt is **evicted**.", "see_also": ["disk"], "contrast": ["Tape"],
        "category": ["Memory"], "chapters": ["storage.md#caches", "index.md"], "fields": {"Analogy": "Notes."},
        "avoid": ["KV store"], "autolink": True, "case_sensitive": False, "status": "published", "former_ids": ["kv-old"],
        "sort_as": "KV", "source": "The authors", "translations": {"es": {"term": "Caché KV", "definition": "Vectores."}},
    }  # fmt: skip
    assert {key: terms["kv"][key] for key in expected} == expected
    assert (terms["platter"]["see"], terms["port"]["scope"], terms["tape"]["status"]) == (
        "disk",
        ["storage.md"],
        "draft",
    )


@pytest.mark.parametrize("split", [False, True])
def test_a_sites_copies_of_all_the_templates(tmp_path, split):
    site = released_site(tmp_path, list(RELEASE.glob("templates/*.html")))
    if split:
        site.write_json("terms/many.yml", [{"term": f"Word {n}", "definition": "Filler."} for n in range(501)])
    site.build()
    entry = site.page("glossary/k" if split else "glossary").select_one(".glossgen-entry:has(#kv)")
    for words in ("Introduced inStorage › Caches", "Contrast withTape", "AnalogyNotes.", "Edit this entry"):
        assert words in text_of(entry)
    assert "Storage › Caches" in text_of(
        site.page("glossary/concepts/k" if split else "glossary/concepts").find(id="kv")
    )
    assert "Caches: Key-value cache" in text_of(site.page("glossary/chapters"))
    assert "Notes." in text_of(site.page("glossary/categories"))
    chapter = site.page("storage")
    assert [len(chapter.select(f".glossgen-{part}")) for part in ("key-terms", "embed", "table")] == [1, 1, 1]
    assert any("Introduced in" in path.read_text("utf-8") for path in site.output.glob("glossary/assets/data/*"))
    assert site.dead_links() == []


@pytest.mark.parametrize("template", sorted(RELEASE.glob("templates/*.html")), ids=lambda path: path.name)
def test_a_sites_copy_of_one_template_works_with_todays_others(tmp_path, template):
    site = released_site(tmp_path, [template]).build()
    assert all("Key-value cache" in text_of(site.page(url)) for url in VIEWS)
