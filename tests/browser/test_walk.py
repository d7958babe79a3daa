"""Features that work alone can break together, so a reader walks the site in every pair of setups."""

import pytest
from walking.book import publish_book
from walking.route import walk
from walking.setups import SETUPS, SWITCHES, possible_pairs

ON_EVERY_SITE = {
    *("home", "search box", "search result", "search result on the same page", "entry", "chapter", "popover", "full entry"),
    *("A to Z", "filter", "filter result", "concepts", "concept filter", "concept filter result", "chapters", "categories"),
    *("path", "path: steps", "path: section", "path: another", "path: known", "path: chooser"),
}  # fmt: skip
ONLY_WITH = {
    "split": {"A to Z: part", "concepts: part", "categories: part"},
    "term_pages": {"term page", "neighbour"},
    "key_terms": {"key term"},
    "propose": {"form", "form: warning"},
}


def expected_steps(setup):
    steps = ON_EVERY_SITE.union(*(ONLY_WITH.get(switch, ()) for switch in setup.switches))
    if setup.has_language_switch:
        steps.add("language switch")
    return steps


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_a_reader_meets_no_fault(browser, tmp_path, setup):
    reader = walk(browser, publish_book(tmp_path, setup), on_phone=setup.has("phone"))
    if reader.faults:
        pytest.fail("\n".join(map(str, reader.faults)), pytrace=False)
    assert expected_steps(setup) - set(reader.steps) == set()
    # Instant navigation turns itself off without a word, and the walk would then prove nothing of it.
    assert (reader.page_loads < 6) == setup.has("instant")


def test_the_setups_cover_every_possible_pair():
    assert all(setup.is_possible and set(setup.switches) <= set(SWITCHES) for setup in SETUPS)
    assert possible_pairs() == {pair for setup in SETUPS for pair in setup.pairs}
