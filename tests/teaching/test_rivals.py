"""Which of several pages is said to teach a term, and when none is."""

import json
import os
import pty
import subprocess
import sys

import pytest
import yaml
from support import text_of

LEASE = {"term": "Lease", "definition": "A lock that runs out unless its holder renews it."}
DEFINING = "A **lease** is a lock that runs out unless its holder renews it."


def place(site, term_id="lease"):
    found = site.build().published()[term_id]["introduced"]
    return found and found["page"]


def test_a_page_named_after_the_term_beats_a_longer_name_that_uses_it_more(site):
    site.terms(LEASE).write("docs/a.md", "# Stale lease\n\n" + "Drop the stale lease. " * 9)
    site.write(
        "docs/leases.md",
        "# Understanding leases\n\nTake a lease first.\n\n## Lease priority\n\n" + "Rank each lease. " * 9,
    )
    introduced = site.build().published()["lease"]["introduced"]
    assert (introduced["page"], introduced["section"]) == ("leases.md", "understanding-leases")


def test_a_title_alone_says_less_where_another_page_may_teach_the_term(site):
    site.terms(LEASE).write("docs/z.md", "# Leases\n\nTake one first, and drop it last.")
    assert place(site) == "z.md"
    site.write("docs/a.md", "# Queues\n\n## Lease priority\n\nTake a lease now.")
    assert place(site) is None


def test_the_page_that_authors_link_to_by_the_name_wins(site):
    site.terms(LEASE).write("docs/a.md", "# Queues\n\n## Lease priority\n\nTake a lease now.").write(
        "docs/z.md", "# Locks\n\nTake a lease."
    )
    assert place(site) is None
    for name in "cde":
        site.write(f"docs/{name}.md", "Ask for [leases](z.md).")
    assert place(site) == "z.md"


@pytest.mark.parametrize("rival", ["faq.md", "proposals/locks.md", "api/locks.md"])
def test_a_page_of_concepts_beats_an_earlier_one_beside_the_main_text(site, rival):
    site.terms(LEASE).configure(nav=["index.md", rival, {"Concepts": ["locks.md"]}])
    site.write(f"docs/{rival}", f"# Locks\n\n{DEFINING}").write("docs/locks.md", f"# Locks\n\n{DEFINING}")
    assert site.run("why", "lease").stdout.splitlines()[1].startswith("1. locks.md ")


def test_text_under_learning_objectives_is_the_pages_own(site):
    site.terms(LEASE).write("docs/a.md", "# Queues\n\nA *lease* helps.")
    site.write("docs/b.md", f"# Locks\n\n## Learning objectives\n\n- Lock things\n\n{DEFINING}")
    assert place(site) == "b.md"
    assert "Introduced inLocks " in text_of(site.page("glossary").select_one("#lease").parent) + " "


RELEASES = "".join(f"## {title}\n\nFixes.\n\n" for title in ("1.2.0", "v1.1", "Locker 1.0 (2024-05-01)"))
REFERENCES = {
    "named": ("internals/locks.md", "# Leases"),
    "changelog": ("CHANGELOG.md", "# Leases"),
    "releases": ("history.md", f"# History\n\n{RELEASES}"),
    "generated": ("reference/locks.md", "<!-- Generated. Do not edit. -->\n# Leases"),
    "form": ("fields.md", "# Leases\n\n" + "".join(f"## Type {number}\n\n### Fields\n\n" for number in range(25))),
}


@pytest.mark.parametrize(("path", "opening"), REFERENCES.values(), ids=REFERENCES)
def test_a_reference_page_links_and_mentions_but_never_teaches(site, path, opening):
    site.terms(LEASE).configure({"reference_pages": "internals/"}, nav=["index.md", path, "z.md"])
    site.write(f"docs/{path}", f"{opening}\n\n{DEFINING} Renew the lease. Drop the lease.").write(
        "docs/z.md", "# Last\n\nGet a lease."
    )
    assert place(site) is None
    assert site.links(path.removesuffix(".md")) == ["lease -> lease"]
    assert text_of(site.page("glossary/concepts").select_one("#lease dl")) == "First mentionedLast"
    assert "Explained" not in text_of(site.page("glossary/concepts").select_one("#lease"))
    assert {use["page"] for use in site.published()["lease"]["used_in"]} == {path, "z.md"}


def test_numbered_sections_are_no_changelog(site):
    sections = "".join(f"## 1.2.{number} Part\n\n### Example 1.{number}\n\n" for number in range(5))
    assert place(site.terms(LEASE).write("docs/a.md", f"# Locks\n\n{DEFINING}\n\n{sections}")) == "a.md"


def test_a_word_that_is_used_and_never_taught_is_not_introduced(site):
    site.terms({"term": "JSON", "definition": "A text format for data."})
    for number in range(8):
        site.write(f"docs/{number}.md", f"# Step {number}\n\n" + "Send it as JSON. " * number)
    assert place(site.write("docs/z.md", "# Output\n\n## JSON output\n\nPass a flag for JSON."), "json") is None


@pytest.fixture
def tied(site):
    site.terms(LEASE, "Queue", "Token").write("docs/index.md", "# Home").write("docs/a.md", "# Start\n\nGet a lease.")
    site.write("docs/queues.md", "# Queues\n\nA **queue** is a line.")
    for name in "xy":
        site.write(f"docs/{name}.md", f"# Part {name}\n\n## Leases\n\n{DEFINING} Renew the lease.")
    return site


def test_a_tie_says_explained_and_not_introduced(tied):
    assert place(tied) is None
    entry = text_of(tied.page("glossary").select_one("#lease").parent)
    assert "Explained inPart x › Leases" in entry
    assert "Introduced" not in entry


def test_why_shows_the_places_and_their_evidence(tied):
    lines = tied.run("why", "leases").stdout.splitlines()
    assert lines[0] == "No page clearly introduces 'Lease'. Its entry says that it is explained in x.md#leases."
    assert [line.partition(" (")[0] for line in lines if line[0].isdigit()] == ["1. x.md#leases", "2. y.md#leases"]
    assert lines[2].strip() == "Grounds: a sentence defines it"
    assert "the name is in bold" in lines[3]
    assert lines[4].strip() == "docs/x.md:5:5: A lease is a lock that runs out unless its holder renews it."
    assert tied.run("why", "token").stdout == "No page uses 'Token'.\n"
    assert "Did you mean 'Lease'?" in tied.run("why", "laese").stderr


def test_suggest_lists_the_doubtful_first_and_pins_only_the_clear(tied):
    listed = json.loads(tied.run("suggest", "--kind", "chapter", "--format", "json").stdout)
    assert [(each["id"], each["choices"]) for each in listed] == [
        ("lease", ["x.md#leases", "y.md#leases", "none"]),
        ("queue", []),
    ]
    assert "Left 1 doubtful suggestion for you to judge." in tied.run("suggest", "--kind", "chapter", "--apply").stderr
    assert [term.get("chapters") for term in yaml.safe_load(tied.read("terms/all.yml"))] == [None, ["queues.md"], None]


@pytest.mark.parametrize(("answer", "chapters"), [("2", ["y.md#leases"]), ("none", ["none"]), ("n", None)])
def test_on_a_terminal_an_answer_chooses_the_place(tied, answer, chapters):
    ours, theirs = pty.openpty()
    os.write(ours, f"{answer}\nn\n".encode())
    command = [sys.executable, "-m", "glossgen", "suggest", "--apply", "--kind", "chapter"]
    subprocess.run(command, cwd=tied.root, stdin=theirs, stdout=theirs, stderr=theirs, check=True, timeout=120)
    os.close(theirs)
    os.close(ours)
    assert [term.get("chapters") for term in yaml.safe_load(tied.read("terms/all.yml"))] == [
        chapters,
        None,
        None,
    ]


def test_an_entry_point_is_no_entry(site):
    site.terms("Entry").write("docs/index.md", "Name the entry point.\n\n## Next\n\nAdd entries.")
    assert site.build().links() == ["entries -> entry"]


def test_a_page_named_after_another_term_of_the_same_stem_is_not_this_terms(site):
    site.terms("Validation", "Validator").write(
        "docs/models.md", "# Models\n\nWe use the term validation for all checks."
    )
    site.write(
        "docs/validators.md", "# Validators\n\nA validator adds validation. Write a validator for more validation."
    )
    assert (place(site, "validation"), place(site, "validator")) == ("models.md", "validators.md")


def test_a_changelog_is_mentioned_once_and_last_and_has_no_key_terms(site):
    site.configure({"key_terms": True}).terms(LEASE).write("docs/a.md", DEFINING).write(
        "docs/z.md", "# Last\n\nGet a lease."
    )
    site.write("docs/changelog.md", "# Changes\n\n" + "".join(f"## 1.{n}.0\n\nMend the lease.\n\n" for n in range(4)))
    assert text_of(site.build().page("glossary/concepts").select_one("#lease details dd")) == "LastChanges › 1.0.0"
    assert not site.page("changelog").select(".glossgen-key-terms")


def test_on_its_own_page_a_term_is_introduced_at_the_start_unless_a_section_is_marked_as_its_place(site):
    late = "## Misuse\n\nA *lease* is a lock that runs out unless its holder renews it. " + "Mind the lease. " * 9
    site.terms(LEASE).write("docs/leases.md", f"# Leases\n\nTake a lease first.\n\n{late}")
    assert site.build().published()["lease"]["introduced"]["section"] == "leases"
