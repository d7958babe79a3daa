import json

import pytest
import yaml
from support import on_a_terminal

TERMS = """\
# Ours.
- term: Page table entry   # first
  aliases:
    - page entry  # old
  definition: A record.

- {term: Translation lookaside buffer, aliases: address cache, definition: A store.}
- term: Idle time (IT)
  definition: Waiting.
"""
CHAPTER = """# Memory

## Entries

A page table entry (PTE) is a record. A translation lookaside buffer (TLB) is a store.
Direct memory access (DMA) is a way round. DMA is quick. DMA is old.
"""


@pytest.fixture
def book(site):
    site.write("terms/all.yml", TERMS.replace("\n", "\r\n")).write("docs/memory.md", CHAPTER)
    for number in range(3):
        site.write(f"docs/{number}.md", "Ask IT.")
    return site.write("docs/index.md", "Read of [[IT]].")


def files(site):
    return {path.name: path.read_bytes() for path in (site.root / "terms").iterdir()}


def test_advice_takes_effect_keeps_the_rest_and_is_not_offered_again(book):
    assert book.run("suggest", "--apply").returncode == 0
    assert files(book)["all.yml"].decode().split("\r\n") == [
        *TERMS.split("\n")[:4],
        "    - PTE",
        "  definition: A record.",
        "  chapters: [memory.md#entries]",
        "",
        "- {term: Translation lookaside buffer, aliases: [address cache, TLB], definition: A store., chapters: [memory.md#entries]}",
        "- term: Idle time (IT)",
        "  definition: Waiting.",
        "",
    ]
    assert "status: draft" in book.read("terms/dma.yml")
    assert (book.build().links("0"), book.links()) == ([], ["IT -> idle-time"])
    after = files(book)
    assert json.loads(book.run("suggest", "--format", "json").stdout) == []
    assert book.run("suggest", "--apply").stdout == "Applied 0 suggestions.\n"
    assert files(book) == after


def test_one_kind_and_a_dry_run(book):
    before = files(book)
    shown = book.run("suggest", "--apply", "--dry-run", "--kind", "alias").stdout
    assert "+    - PTE" in shown
    assert "Would apply 2 suggestions" in shown
    assert files(book) == before
    book.run("suggest", "--apply", "--kind", "acronym")
    assert files(book) == before | {"dma.yml": files(book)["dma.yml"]}


def test_a_name_in_the_sites_language_goes_into_its_translation(site):
    site.configure(theme={"name": "material", "font": False, "language": "de"})
    site.terms({"term": "Page table", "aliases": ["map"], "translations": {"de": {"term": "Große Tabelle"}}})
    site.write("docs/index.md", "Die Große Tabelle (GT) wächst.").run("suggest", "--apply", "--kind", "alias")
    assert site.read("terms/all.yml").endswith("      term: Große Tabelle\n      aliases: [GT]\n")


def test_on_a_terminal_each_is_asked_about_with_its_evidence(book):
    shown = on_a_terminal(book, "n\ny\n", "suggest", "--apply", "--kind", "alias")
    assert shown.count("Apply it?") == 2
    assert "docs/memory.md:5:21: page table entry (PTE)" in shown
    assert ("PTE" in book.read("terms/all.yml"), "TLB" in book.read("terms/all.yml")) == (False, True)


ENTRY = "- term: Page table entry\n  definition: A record.\n"
LENDER = "- &first {term: Frame, definition: d, aliases: &names [slot]}\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (ENTRY + "  aliases:  # why\n    # more\n    slot  # end\n", ENTRY + "  aliases:  # why\n    # more\n    [slot, PTE]  # end\n"),
        (ENTRY + "  aliases: &a [slot]\n", ENTRY + "  aliases: &a [slot, PTE]\n"),
        (ENTRY + "  aliases: &a []\n", ENTRY + "  aliases: &a [PTE]\n"),
        (LENDER + ENTRY + "  aliases: *names\n", LENDER + ENTRY + "  aliases: [slot, PTE]\n"),
        (LENDER + ENTRY + "  <<: *first\n", LENDER + ENTRY + "  <<: *first\n  aliases: [slot, PTE]\n"),
    ],
)  # fmt: skip
def test_an_alias_goes_to_its_one_term_in_any_style(book, before, after):
    assert book.write("terms/all.yml", before).run("suggest", "--apply", "--kind", "alias").returncode == 0
    assert book.read("terms/all.yml") == after


def test_an_empty_anchored_list_takes_a_chapter(book):
    book.write("terms/all.yml", ENTRY + "  chapters: &c []\n").run("suggest", "--apply", "--kind", "chapter")
    assert book.read("terms/all.yml") == ENTRY + "  chapters: &c [memory.md#entries]\n"


@pytest.mark.parametrize(
    "terms",
    [
        ENTRY + "  aliases: &a [slot]\n- {term: Frame, definition: d, aliases: *a}\n",
        "- &a {term: Page table entry, definition: A record.}\n- {<<: *a, term: Frame}\n",
    ],
)
def test_an_alias_that_another_term_would_share_is_refused(book, terms):
    before = files(book.write("terms/all.yml", terms))
    done = book.run("suggest", "--apply")
    assert (done.returncode, files(book)) == (1, before)
    assert "would also alter 'aliases' of 'Frame'" in done.stderr


def test_unasked_an_acronym_gets_a_draft_only_if_it_is_spelt_out(book):
    book.write("docs/bus.md", "The PCI bus. PCI is wide. PCI is old.")
    assert "pci.yml" not in book.run("suggest", "--dry-run").stdout
    assert "no chapter spells out: PCI." in book.run("suggest", "--apply").stderr
    assert set(files(book)) == {"all.yml", "dma.yml"}
    book.run("suggest", "--apply", "--kind", "acronym")
    assert book.read("terms/pci.yml") == "term: PCI\nstatus: draft\n"


@pytest.fixture
def doubted(site):
    """Two aliases that are doubtful, and between them one that is not."""
    site.terms("Idle time (IT)", "Page table entry", "Bias-variance tradeoff")
    labels = "[[bias-variance-tradeoff|heteroscedasticity]] " * 2
    return site.write("docs/index.md", f"Ask information technology (IT) for a page table entry (PTE). {labels}")


def aliases(site):
    return [alias for term in yaml.safe_load(site.read("terms/all.yml")) for alias in term.get("aliases", [])]


def test_doubtful_advice_is_marked_and_never_applied_unasked(doubted):
    listed = json.loads(doubted.run("suggest", "--kind", "alias", "--format", "json").stdout)
    assert [each["doubtful"] for each in listed] == [True, False, True]
    report = doubted.run("suggest", "--kind", "alias").stdout
    assert (report.count("[alias] Doubtful: "), "3 suggestions, 2 of them doubtful." in report) == (2, True)
    assert "Would apply 1 suggestion," in doubted.run("suggest", "--kind", "alias", "--dry-run").stdout
    done = doubted.run("suggest", "--kind", "alias", "--apply")
    assert "Left 2 doubtful suggestions for you to judge." in done.stderr
    assert "--apply on a terminal asks" in done.stderr
    assert aliases(doubted) == ["PTE"]


@pytest.mark.parametrize(
    ("answers", "taken", "left"),
    [("\ny\n\n", ["PTE"], False), ("y\na\n", ["information technology", "PTE"], True), ("a\n", ["PTE"], True)],
)
def test_on_a_terminal_doubtful_advice_needs_its_own_yes(doubted, answers, taken, left):
    shown = on_a_terminal(doubted, answers, "suggest", "--apply", "--kind", "alias")
    assert (aliases(doubted), "Left 1 doubtful suggestion " in shown) == (taken, left)


def test_an_abbreviation_with_two_meanings_is_a_doubtful_alias(site):
    site.terms("Marginal cost").write("docs/index.md", "The marginal cost (MC) under monopolistic competition (MC).")
    assert "Left 1 doubtful" in site.run("suggest", "--apply", "--kind", "alias").stderr
    assert aliases(site) == []
