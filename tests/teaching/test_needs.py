from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import WITH_DRAFTS, Site, text_of

from glossgen.terms.hierarchy import first_circle

TOOLS = "# Tools\n\nA **mutex** is a guard. A **semaphore** is a counter. A **second** is a unit."
LEASES = "# Leases\n\nA **lease** is a loan."


def book(site, definition, *others, leases=LEASES, between=0, **keys):
    site.terms({"term": "Lease", "definition": definition, **keys}, *(others or ("Mutex", "Semaphore", "Second")))
    for number in range(between):
        site.write(f"docs/b{number:02}.md", "# Other things\n\n" + "Nothing to see. " * 30)
    return site.write("docs/a.md", TOOLS).write("docs/c.md", leases)


def needs(site, term="lease"):
    return site.build().published()[term]["read_first"]


def builds_on(site, chapter):
    row = site.page("glossary/chapters").find(id=f"chapter:{chapter}").parent
    return text_of(row.dd) if text_of(row.dt) == "Builds on" else None


def test_a_term_needs_what_its_first_sentence_uses_in_the_books_order(site):
    assert needs(book(site, "A semaphore or mutex that runs out.")) == ["mutex", "semaphore"]
    assert (builds_on(site, "a"), builds_on(site, "c")) == (None, "Mutex · Semaphore")


def test_a_term_that_is_taught_later_or_nowhere_is_not_needed(site):
    book(
        site, "A mutex with a quorum and an epoch.", {"term": "Mutex", "definition": "Not a lease."}, "Quorum", "Epoch"
    )
    site.write("docs/d.md", "# Votes\n\nA **quorum** is a majority.")
    assert (needs(site), site.published()["mutex"]["read_first"]) == (["mutex"], [])


def test_a_term_that_no_page_teaches_still_needs_those_that_are_taught(site):
    assert needs(book(site, "A mutex that runs out.", leases="# Empty")) == ["mutex"]


@pytest.mark.parametrize(("more", "expected"), [("", []), (" It wraps a mutex.", ["mutex"])])
def test_a_later_sentence_counts_only_if_the_section_uses_the_term_too(site, more, expected):
    assert needs(book(site, "A loan. A mutex never runs out.", leases=LEASES + more)) == expected


def test_what_a_section_uses_is_not_needed_for_that_alone(site):
    assert needs(book(site, "A loan.", leases=LEASES + " Watch the semaphore." * 9)) == []


def test_a_name_needs_the_term_that_it_has_a_form_of(site):
    site.terms("Caching", {"term": "Cache hit", "definition": "A lucky read."})
    site.write("docs/a.md", "# Speed\n\n**Caching** is keeping copies. A **cache hit** is a read of a copy.")
    assert needs(site, "cache-hit") == ["caching"]


@pytest.mark.parametrize(
    ("more", "between", "expected"),
    [
        ("", 0, []),
        (" It lasts one second.", 0, ["second"]),
        (" It lasts one second." + " The mutex and the semaphore agree." * 3, 9, []),
        (" It lasts one second." * 5, 9, ["second"]),
    ],
    ids=["not on the page", "taught just before", "taught long before", "what the page is about"],
)
def test_an_everyday_word_is_needed_only_where_it_is_on_topic(site, more, between, expected):
    assert needs(book(site, "A loan for one second.", leases=LEASES + more, between=between)) == expected


def test_a_word_that_many_pages_use_in_passing_is_not_needed(site):
    book(site, "A mutex for one second.", leases=LEASES + " It lasts one second.")
    for number in range(20):
        site.write(f"docs/d{number}.md", "Wait one second.")
    assert needs(site) == ["mutex"]


def test_an_everyday_word_from_long_before_gives_way_to_any_other_need(site):
    book(site, "A mutex for one second.", leases=LEASES + " It lasts one second." * 5, between=9)
    assert needs(site) == ["mutex"]
    assert "Second, since it is an everyday word from long before" in site.run("why", "lease").stdout


def test_a_letter_is_part_of_a_name(site):
    site.terms("s orbital", "f orbital")
    site.write("docs/a.md", "# Shells\n\nAn **s orbital** is a ball. An **f orbital** is a knot.")
    assert needs(site, "f-orbital") == []


def test_a_reference_says_that_an_everyday_word_is_meant(site):
    assert needs(book(site, "A loan for one [[second]].", between=9)) == ["second"]


def test_a_contrast_or_a_deprecated_term_is_not_needed(site):
    old = {"term": "Semaphore", "status": "deprecated"}
    assert needs(book(site, "Neither a mutex nor a semaphore.", "Mutex", old, contrast="mutex")) == []


def test_a_broader_term_is_needed_wherever_it_is_taught(site):
    assert needs(book(site, "A mutex.", "Mutex", "Contract", broader="contract")) == ["contract", "mutex"]
    assert builds_on(site, "c") == "Mutex"


@pytest.mark.parametrize(("stated", "expected"), [("none", []), (["Second", "semaphore"], ["semaphore", "second"])])
def test_the_key_replaces_all_that_is_worked_out(site, stated, expected):
    assert needs(book(site, "A mutex.", needs=stated, broader="mutex")) == expected


def test_what_is_stated_wins_where_the_two_would_make_a_circle(site):
    book(site, "A mutex.", {"term": "Mutex", "needs": "lease"})
    assert (needs(site), site.published()["mutex"]["read_first"]) == ([], ["lease"])


def test_of_two_terms_with_one_stated_place_one_may_need_the_other(site):
    book(site, "A quorum.", {"term": "Quorum", "chapters": "c.md"}, chapters="c.md", leases="# Votes\n\nRead on.")
    assert needs(site) == ["quorum"]


def test_a_preview_has_no_draft_on_a_path(site):
    book(site, "A mutex.", {"term": "Mutex", "status": "draft"}, "Semaphore", needs=["mutex", "semaphore"])
    assert needs(site.configure(WITH_DRAFTS)) == ["semaphore"]


def test_a_chapter_builds_on_no_term_of_its_own_page(site):
    book(
        site,
        "A mutex with an epoch.",
        "Mutex",
        "Epoch",
        leases="# Time\n\nAn **epoch** is an age. A **lease** is a loan.",
    )
    assert (needs(site), builds_on(site, "c")) == (["mutex", "epoch"], "Mutex")


def test_why_gives_the_reason_for_each_need_and_for_each_term_left_out(site):
    others = ("Mutex", "Semaphore", "Contract", "Quorum", "Epoch", {"term": "Second", "needs": "none"})
    book(site, "A mutex for a second, an epoch or a quorum. It beats a semaphore.", *others, broader="contract")
    site.write("docs/d.md", "# Votes\n\nA **quorum** is a majority.")
    assert site.run("why", "lease").stdout.splitlines()[-8:] == [
        "Read first:",
        "- Contract (taught on no page), since its 'broader' names it.",
        "- Mutex (a.md), since the first sentence of its definition uses it.",
        "Left out, unless you list them under 'needs':",
        "- Second, since it is an everyday word, and this term's page does not dwell on it.",
        "- Epoch, since no page teaches it.",
        "- Quorum, since it is taught later.",
        "- Semaphore, since it is not in the first sentence.",
    ]
    assert site.run("why", "second").stdout.endswith("There is nothing to read first, as its 'needs' says.\n")


def test_why_names_a_mistyped_need(site):
    last = book(site, "A loan.", needs="mutx").run("why", "lease").stdout.splitlines()[-1]
    assert last == "Its 'needs' has 'mutx', which names no one published term. See 'glossgen check'."


def test_saying_that_no_page_teaches_a_term_keeps_its_needs(site):
    site.terms("Tide", {"term": "Neap", "definition": "A weak tide.", "chapters": "none"})
    assert needs(site.write("docs/a.md", "# Sea\n\nA **tide** is a swell."), "neap") == ["tide"]


NAMES = ("mutex", "semaphore", "quorum", "epoch", "inode")
some_names = st.lists(st.sampled_from(NAMES), unique=True, max_size=3)


@settings(max_examples=10)
@given(st.lists(some_names, min_size=len(NAMES), max_size=len(NAMES)), st.permutations(NAMES), st.permutations(NAMES))
def test_the_relation_has_no_circles(tmp_path_factory, used, by_breadth, by_need):
    site = Site(tmp_path_factory.mktemp("circles")).configure(theme="mkdocs").write("docs/a.md", "# All\n\nRead on.")
    terms = {name: {"term": name, "chapters": "a.md"} for name in NAMES}
    for name, others in zip(NAMES, used, strict=True):
        terms[name]["definition"] = f"Like {' and '.join(others) or 'nothing'}."
    for name, wider in pairwise(by_breadth):
        terms[name]["broader"] = wider
    terms[by_need[0]]["needs"] = by_need[1]
    published = site.terms(*terms.values()).build().published()
    assert published[by_need[0]]["read_first"] == [by_need[1]]
    assert first_circle({name: published[name]["read_first"] for name in NAMES}) == []
