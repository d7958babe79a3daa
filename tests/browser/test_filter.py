import re

import pytest
from playwright.sync_api import expect
from support import Site


def results(page):
    return page.locator(".glossgen-results h2")


@pytest.mark.parametrize("setup", ["material", "file", "mkdocs", "zensical-instant"])
def test_filter(publish, visit, setup):
    page = visit(publish(setup).url("glossary") + "?q=cache")
    box = page.locator(".glossgen-filter input")
    expect(results(page)).to_have_text(["Cache", "Key-value cache (KV cache)", "Décodeur"])
    expect(page.locator(".glossgen-filter output")).to_contain_text("3 of")
    expect(page).to_have_url(re.compile(r"\?q=cache$"))
    box.click()  # fails if the theme's search covers it

    page.locator(".glossgen-filter select").select_option(label="Text")
    expect(page.locator(".glossgen-results")).to_contain_text("No term matches")
    box.fill("")
    expect(results(page)).to_have_text(["Token"])
    expect(page).to_have_url(re.compile(r"\?category=text$"))

    results(page).get_by_role("link").click()
    expect(page.locator("h3#token")).to_be_in_viewport()
    page.go_back()
    expect(results(page)).to_have_text(["Token"])


def test_filter_after_instant_navigation_reads_whole_definitions(publish, visit):
    page = visit(publish("instant").url())
    page.locator("a.glossgen-term").click()
    page.locator(".glossgen-filter input").fill("evicted")
    expect(results(page)).to_have_text(["Attention store › Key-value cache", "Key-value cache (KV cache)"])


def test_concepts_of_other_letters_show_where_they_are_taught(visit, tmp_path):
    site = Site(tmp_path).configure(use_directory_urls=False)
    site.terms({"term": "Paging", "chapters": "one.md#sizes"}, *(f"Word {number}" for number in range(501)))
    site.write_yaml("terms/_concepts.yml", [{"concept": "Demand paging", "chapters": "one.md"}])
    site.write("docs/one.md", "# One\n\n## Sizes\n\nPaging moves memory.").build()
    page = visit((site.output / "glossary/concepts.html").as_uri() + "?q=paging")
    rows = page.locator(".glossgen-results .glossgen-concept")
    expect(rows.locator("strong")).to_have_text(["Demand paging", "Paging"])
    expect(rows.locator("dt")).to_have_text(["Introduced", "Introduced"])
    expect(rows.locator("dd")).to_have_text(["One", "One › Sizes"])
    rows.get_by_role("link", name="Sizes").click()
    expect(page.locator("mark.glossgen-mark")).to_have_text(["Paging"])


def test_long_results_come_in_pages(publish, visit):
    page = visit(publish("split").url("glossary/c") + "?q=word")
    expect(results(page)).to_have_count(20)
    page.get_by_role("button", name="240 more").click()
    expect(results(page)).to_have_count(40)
