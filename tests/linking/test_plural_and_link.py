"""The keys `plural` and `link`."""

import pytest
from support import text_of

SCHEMA = {"term": "Kibbutz", "plural": "Kibbutzim", "abbreviation": "KBZ", "definition": "A farm."}


def test_a_plural_links_and_resolves(site):
    site.terms(SCHEMA).write("docs/index.md", "Two kibbutzim.\n\n## More\n\nOther [[kibbutzim]].")
    assert site.build().links() == ["kibbutzim -> kibbutz"] * 2
    assert site.published()["kibbutz"]["plural"] == "Kibbutzim"


def test_a_plural_is_spelt_out(site):
    site.configure({"expand_abbreviations": True}).terms(SCHEMA | {"term": "kibbutz", "plural": "kibbutzim"})
    assert "We saw two kibbutzim (KBZs) there." in text_of(
        site.write("docs/index.md", "We saw two KBZs there.").build().page()
    )


def test_a_translated_name_does_not_keep_the_plural_of_the_original(site):
    site.configure(theme={"name": "material", "font": False, "language": "de"})
    site.terms(SCHEMA | {"translations": {"de": {"term": "Siedlung"}}})
    assert site.write("docs/index.md", "Zwei Kibbutzim, eine Siedlung.").build().links() == ["Siedlung -> kibbutz"]


def hrefs(site, url=""):
    return [link["href"].removeprefix("./") for link in site.page(url).select("a.glossgen-term[data-term=kiln]")]


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
@pytest.mark.parametrize(
    ("link", "href"),
    [
        ("heat.md#ovens", "heat/#ovens"),
        ("heat", "heat/"),
        ('https://example.com/a?b="1"&c', 'https://example.com/a?b="1"&c'),
    ],
)
def test_uses_lead_to_the_link_and_the_entry_stays(site, engine, link, href):
    site.terms(
        {"term": "Kiln", "definition": "An oven.", "link": link},
        {"term": "Pot", "definition": "A bowl.", "see_also": "kiln"},
    )
    site.write("docs/heat.md", "# Heat\n\n## Ovens\n").write(
        "docs/index.md", "A kiln, a [[kiln]], [its entry](glossary/index.md#kiln)."
    )
    site.build_on(engine)
    assert hrefs(site) == [href, href, "glossary/#kiln"]
    assert hrefs(site, "glossary") == ["#kiln"]


def test_on_the_linked_page_itself_a_use_leads_to_the_entry(site):
    site.terms({"term": "Kiln", "definition": "An oven.", "link": "index.md"}).write("docs/index.md", "A kiln.")
    assert hrefs(site.build()) == ["glossary/#kiln"]


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("javascript:alert(1)", "bad-value"),
        ("www.example.com", "bad-value"),
        ("haet.md", "unknown-page"),
        ("index.md#no", "unknown-section"),
    ],
)
def test_a_wrong_link_is_an_error_at_its_place(site, link, code):
    site.write("terms/kiln.yml", f"term: Kiln\ndefinition: An oven.\nlink: {link}\n").write("docs/index.md", "A kiln.")
    assert [(each.code, each.line) for each in site.check()] == [(code, 3)]
