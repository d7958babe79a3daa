"""A section is said to introduce or explain a term only if a reader would find that there."""

import json

import pytest
from support import Site, text_of

DEFINITION = "A lock that runs out unless its holder renews it."
SAID = "a lock that runs out unless its holder renews it"
CASES = {
    "defined": ("Introduced", "A {0} is one way to share."),
    "marked": ("Introduced", "Take a **{0}** first."),
    "described": ("Introduced", "A {0} runs out unless someone renews it."),
    "apposition": ("Explained", f"Take a {{0}}, {SAID}."),
    "heading": ("Introduced", "## {0}\n\nTake one first."),
    "parts": ("Introduced", "## {0}\n\n### Taking one\n\nAsk the server."),
    "recall": ("Introduced", "A **{0}** is what we recall later."),
    "resembling": ("Explained", f"Use {SAID} for the {{0}} there."),
    "label": ("Explained", f"- **{{0}}**: {SAID}."),
    "aside": ("Explained", f"Take {SAID} (called a **{{0}}**) first."),
    "counts": ("First mentioned", "Take the {0} and drop the {0}. " * 9),
    "parenthesis": ("First mentioned", f"Take {SAID} (for the {{0}}) first."),
    "empty": ("First mentioned", "## {0}\n\n## Next\n\nThat is all."),
    "code": ("First mentioned", "## {0}\n\n    take --now. And more words than six."),
    "commands": ("First mentioned", "- **{0}**: prints the state of each job.\n- **stop**: ends them all."),
    "table": ("First mentioned", f"| Name |\n|---|\n| A **{{0}}** is {SAID}. |"),
    "fragment": ("First mentioned", "**{0}**\n\nAsk the server."),
    "longer": ("First mentioned", "## {0} priority\n\nRank each {0} now."),
    "stressed": ("First mentioned", "Take the *{0}* and no other."),
    "pointer": ("First mentioned", "The next chapter says what a **{0}** is."),
}


def label(site, term_id):
    return text_of(site.page("glossary/concepts").select_one(f"#{term_id} dt"))


def key_terms(site, page):
    return [text_of(name) for name in site.page(page).select(".glossgen-key-terms dt")]


@pytest.fixture(scope="module")
def leases(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("leases")).configure({"key_terms": True})
    terms = [{"term": f"lease{n}", "id": case, "definition": DEFINITION} for n, case in enumerate(CASES)]
    site.terms(*terms, *(f"Other {n}" for n in range(80)))  # or the definition's words would be too common to count
    for number, (case, (_, text)) in enumerate(CASES.items()):
        site.write(f"docs/{case}.md", "# Jobs\n\nJobs share things.\n\n" + text.format(f"lease{number}"))
    return site.build()


@pytest.mark.parametrize("case", CASES)
def test_the_label_and_the_key_terms_follow_the_grounds(leases, case):
    expected, _ = CASES[case]
    assert label(leases, case) == expected
    assert bool(key_terms(leases, case)) == (expected != "First mentioned")


def test_the_section_shown_is_the_one_with_the_grounds(site):
    busy = "## Lease table\n\n" + "Put each lease that runs out in the table. " * 9
    site.terms({"term": "Lease", "definition": DEFINITION})
    site.write("docs/a.md", f"# Jobs\n\n{busy}\n\n## Sharing\n\nThis is called a lease.")
    assert site.build().published()["lease"]["introduced"]["section"] == "sharing"


def test_a_page_with_the_term_for_its_title_has_no_lesser_rival(site):
    site.terms({"term": "Lease", "definition": DEFINITION}).write("docs/leases.md", "# Leases\n\nA **lease** helps.")
    site.write("docs/a.md", "# Jobs\n\nA **lease** is a lock.")
    assert site.build().published()["lease"]["introduced"]["page"] == "leases.md"


def test_a_link_to_a_section_that_lacks_the_name_is_no_ground(site):
    site.terms("Lease").write("docs/a.md", "# Jobs\n\nJobs share things.\n\n## More\n\nDrop the lease.")
    assert label(site.write("docs/b.md", "Ask for a [lease](a.md).").build(), "lease") == "First mentioned"


def test_one_link_to_another_thing_of_that_name_is_no_ground(site):
    site.terms({"term": "Lease", "definition": DEFINITION}).write("docs/b.md", "Import [lease](a.md).")
    site.write("docs/a.md", "# Module lease\n\nIt prints the version.")
    assert site.build().published()["lease"]["introduced"] is None


def test_bold_alone_is_no_ground_on_a_site_that_has_much_else_in_bold(site):
    site.terms({"term": "Lease", "definition": DEFINITION}).write("docs/a.md", "# Jobs\n\nNow click **Lease** there.")
    assert label(site.write("docs/b.md", "Click **Save**. " * 20).build(), "lease") == "First mentioned"


@pytest.mark.parametrize(("in_nav", "title"), [("Leases", "The screens"), ("Jobs", "Job (J) lease")])
def test_the_title_that_a_reader_sees_must_be_about_the_term(site, in_nav, title):
    site.terms("Lease").configure(nav=["index.md", {in_nav: "a.md"}])
    site.write("docs/a.md", f"# {title}\n\nOpen each lease.")
    assert site.build().published()["lease"]["introduced"] is None


def test_a_sign_in_another_sense_is_none(site):
    site.configure({"key_terms": True}).terms({"term": "Model", "definition": "A person who sets an example."})
    site.write("docs/a.md", "# Learning\n\nA person who sets an example is called a **model**. Copy the model.")
    site.write("docs/b.md", "# Phones\n\n## Models\n\nEach year brings a new *model*. Buy the last model.")
    site.write("docs/c.md", "# Children\n\nParents are children's *models*, for they set an example. Be a model.")
    site.build()
    assert [key_terms(site, page) for page in "abc"] == [["Model"], [], ["Model"]]


def test_chapters_none_leaves_only_mentions(site):
    site.configure({"key_terms": True}).terms({"term": "Lease", "definition": DEFINITION, "chapters": "none"})
    site.write("docs/a.md", f"# Leases\n\nA **lease** is {SAID}. Renew the lease.").write("docs/b.md", "Get a lease.")
    site.build()
    assert (label(site, "lease"), key_terms(site, "a")) == ("First mentioned", [])
    assert "Explained" not in text_of(site.page("glossary/concepts").select_one("#lease"))
    assert [use["page"] for use in site.published()["lease"]["used_in"]] == ["a.md", "b.md"]
    assert json.loads(site.run("suggest", "--kind", "chapter", "--format", "json").stdout) == []
    assert site.run("why", "lease").stdout.startswith("No page teaches 'Lease', as its 'chapters' says.")


def test_a_page_called_none_is_still_a_chapter(site):
    site.terms({"term": "Lease", "chapters": "none"}).write("docs/none.md", "# Nothing")
    assert site.build().published()["lease"]["introduced"]["page"] == "none.md"
