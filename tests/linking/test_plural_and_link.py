"""The keys `plural` and `link`."""

import re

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


@pytest.mark.parametrize(("link", "shown"), [("https://example.com/a", "example.com"), ("heat.md#ovens", "Ovens")])
def test_the_entry_and_the_popover_name_the_link(site, link, shown):
    site.terms(SCHEMA | {"link": link}).write("docs/heat.md", "# Heat\n\n## Ovens\n\nA kibbutz.").build()
    assert f"Link{shown}" in text_of(site.page("glossary").select_one(".glossgen-facts"))
    data = "".join(path.read_text() for path in (site.output / "glossary/assets/data").glob("*.js"))
    assert re.search(rf"Link: <a [^>]*>{shown}<", data)
    assert '"Kibbutzim"' in data  # among the names that the search knows


def test_a_plural_that_is_another_entrys_name_is_reported(site):
    assert [each.code for each in site.terms(SCHEMA, "Kibbutzim").check()] == ["shared-name"]
