"""What an export holds comes back through import."""

import shutil

import pytest
from support import own_site

from glossgen.exchange.formats import FORMATS, WRITERS
from glossgen.terms.model import Kind, Reach, Term, keys_of

READ_BACK = ("json", "csv", "skos", "tbx", "tbx-2019")


@pytest.fixture
def mice(site):
    return site.configure(site_url="https://a.example/").write("docs/my pets.md", "# Pets\n\n## Small").terms(
        {"term": "Mouse", "plural": "mice", "link": "my pets.md#small", "translations": {"de": {"term": "Maus", "plural": "Mäuse", "link": "https://b.example/maus"}}},
        {"term": "Louse", "link": "https://b.example/a?b=c&d", "status": "draft", "fields": {"link": "<https://c.example/>"}},
    )  # fmt: skip


def there_and_back(site, style):
    site.run("export", "--format", style, "-o", "exported")
    shutil.rmtree(site.root / "terms")
    done = site.run("import", "exported")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("style", READ_BACK)
def test_plurals_links_and_drafts(mice, style):
    before = mice.build().published()
    assert "0 to look at" in there_and_back(mice, style)
    keys = ["plural", "link", "status", "fields", *(["translations"] if style != "csv" else [])]
    for id, term in mice.build().published().items():
        assert {key: term[key] for key in keys} == {key: before[id][key] for key in keys}


REACHES = {"json": Reach.JSON, "csv": Reach.TABLES, "anki": Reach.CARDS, "words": None, "vale": None}
# A value for each key whose kind does not say enough. Any other key, and so a new one, gets that of its kind.
VALUES = {"id": "odd", "chapters": ["index.md"], "link": "https://b.example/", "scope": ["*.md"], "skip_pages": ["index.md"], "status": "deprecated", "display": "*Kiln*", "abbreviation": "KN", "term": "Kilns", "translations": {"de": {"term": "Ofen"}}}  # fmt: skip
# What a format has no place for, by its nature.
ONE_LANGUAGE = {("translations", style) for style in ("csv", "markdown", "anki")}
UNMARKED = {("status", "anki")}


def a_value(name, key):
    text = "slip" if key.names_terms else f"odd{len(name)}"
    by_kind = {Kind.LINES: [text], Kind.FLAG: not key.default, Kind.FLAG_OR_PAGE: "page", Kind.FIELDS: {"Cost": text}}
    return VALUES.get(name, by_kind.get(key.kind, text))


def keys_due_in(style):
    reach = REACHES.get(style, Reach.GLOSSARIES)
    keys = keys_of(Term).items()
    return {name: key for name, key in keys if reach and key.reach >= reach and (name, style) not in ONE_LANGUAGE | UNMARKED}  # fmt: skip


@pytest.mark.parametrize("style", list(filter(keys_due_in, WRITERS)))
def test_a_declared_key_is_exported_unless_its_declaration_leaves_it_out(site, style):
    def exported(values):
        done = site.terms({"term": "Kiln", "definition": "Hot.", **values}, "Slip").run("export", "--format", style)
        assert done.returncode == 0, done.stderr
        return done.stdout

    plain = exported({})
    assert [name for name, key in keys_due_in(style).items() if exported({name: a_value(name, key)}) == plain] == []


@pytest.mark.parametrize("style", READ_BACK)
def test_an_exported_key_comes_back(site, style):
    values = {name: a_value(name, key) for name, key in keys_due_in(style).items() if name not in ("see", "overrides")}
    if style == "skos":  # which has one kind of relation for both, and tells an abbreviation by its letters
        del values["contrast"]
        values |= {"term": "Kiln nook"}
    before = site.terms(values, "Slip", {"term": "Oven", "see": "slip"}, {"term": "Home", "see": "index.md"}).build(strict=False).published()  # fmt: skip
    assert "in no term file" not in there_and_back(site, style)
    assert site.build(strict=False).published() == before


def test_a_link_to_a_page_that_the_site_lacks_is_named_and_kept_as_a_comment(mice):
    mice.run("export", "-o", "a.json")
    shutil.rmtree(mice.root / "terms")
    (mice.root / "docs/my pets.md").unlink()
    assert "'my pets.md#small' was left out of 'link'" in mice.run("import", "a.json").stdout
    assert "# link: my pets.md#small" in mice.read("terms/mouse.yml")
    assert mice.build().published()["mouse"]["link"] is None


@pytest.mark.parametrize("style", ["markdown", "anki"])
def test_formats_for_people_show_the_plural_and_the_link(mice, style):
    text = mice.run("export", "--format", style).stdout
    assert "Plural: mice" in text
    assert "https://a.example/my%20pets/#small" in text


@pytest.mark.parametrize("style", WRITERS)
def test_a_draft_is_marked_or_left_out(mice, style):
    report = mice.run("export", "--format", style, "-o", "exported").stderr
    text = mice.read("exported").lower()
    is_marked = FORMATS[style].marks_drafts
    assert ("louse" in text, "draft" in text, "Wrote 2 terms" in report) == (is_marked,) * 3


@pytest.mark.parametrize(
    ("flags", "link", "fields"), [((), None, {"Link": "<https://b.example/>"}), (("--map", "Link=link"), "https://b.example/", {})]
)  # fmt: skip
def test_a_foreign_column_of_links_diverts_no_use_unasked(site, flags, link, fields):
    site.write("a.csv", "Term,Definition,Link\nKiln,Hot.,https://b.example/\n").run("import", "a.csv", *flags)
    kiln = site.build().published()["kiln"]
    assert (kiln["link"], kiln["fields"]) == (link, fields)


@pytest.mark.parametrize("style", ["skos", "tbx"])
def test_our_own_glossary_is_accounted_for(tmp_path, style):
    assert "are in no term file" not in there_and_back(own_site(tmp_path), style)
