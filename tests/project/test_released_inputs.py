"""What a site made for an earlier release holds keeps working. Add to `tests/data/release_*`; never edit it."""

import re
import shutil
from dataclasses import fields

import pytest
import yaml
from support import DATA, WITH_DRAFTS, Site, text_of

from glossgen.findings import SEVERITIES
from glossgen.site.options import Options

RELEASE = DATA / "release_0_1"
LAST_RELEASE = DATA / "release_dbfd58b"
NAMES = yaml.load((LAST_RELEASE / "names.yml").read_text("utf-8"), yaml.BaseLoader)
VIEWS = ["glossary", "glossary/concepts", "glossary/chapters", "glossary/categories"]


def released_site(root, templates=(), **options):
    site = Site(root)
    for folder in ("terms", "docs"):
        shutil.copytree(RELEASE / folder, root / folder, dirs_exist_ok=True)
    for template in templates:
        site.write(f"own/{template.name}", template.read_bytes())
        options["templates_dir"] = "own"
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


def test_words_that_have_since_gained_a_meaning_keep_their_own(site):
    kiln = {"chapters": ["none"], "broader": ["none"], "fields": {"needs": "Heat.", "Read first": "The manual."}}
    site.terms("None", {"term": "Kiln", **kiln}).write("docs/none.md", "# Nothing\n\nA kiln is hot.")
    published = site.build().published()["kiln"]
    assert {key: published[key] for key in kiln} == kiln
    assert (published["needs"], published["introduced"]["page"]) == ([], "none.md")


def test_names_that_differ_only_by_a_turkish_capital_stay_apart(site):
    names = {"Işık": "surname", "ışık": "light", "İkon": "brand", "ikon": "icon"}
    terms = [{"term": name, "id": term_id} for name, term_id in names.items()]
    site.terms(*terms, {"term": "Lamba", "see_also": ["ışıK", "İKON"]})
    entry = site.build().page("glossary").select_one(".glossgen-entry:has(#lamba)")
    assert {"#light", "#brand"} <= {link["href"] for link in entry.select("a")}


def test_every_option_label_and_finding_is_still_known(site):
    site.terms("Kiln").configure({"labels": dict.fromkeys(NAMES["labels"], "Word")})
    assert site.check() == []
    assert set(NAMES["options"]) <= {option.name for option in fields(Options)}
    assert set(NAMES["findings"]) <= SEVERITIES.keys()


@pytest.mark.parametrize("command", NAMES["commands"])
def test_every_flag_is_still_known(site, command):
    assert set(NAMES["commands"][command]) <= set(re.findall(r"-[\w-]+", site.run(command, "--help").stdout))


@pytest.mark.parametrize("split", [False, True])
@pytest.mark.parametrize("release", [RELEASE, LAST_RELEASE], ids=lambda path: path.name)
def test_a_sites_copies_of_all_the_templates(tmp_path, release, split):
    site = released_site(tmp_path, release.glob("templates/*.html"))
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


def test_a_sites_copies_of_the_templates_that_an_option_or_marker_asks_for(tmp_path):
    site = released_site(tmp_path, LAST_RELEASE.glob("templates/*.html"), term_pages=True)
    site.write("docs/short.md", "<!-- glossgen: abbreviations -->").build()
    assert "Attention store" in text_of(site.page("glossary/terms/kv"))
    assert "Key-value cache" in text_of(site.page("short").table)
    assert site.page("glossary/propose").select("form input")
