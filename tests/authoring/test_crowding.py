import json

import pytest

RARE = ["Kiln", "Glaze", "Slip", "Wheel", "Grog"]


def write_book(site, uses, pages=6):
    """Each word is in as many sections of every page as `uses` says."""
    sections = [" ".join(f"A {word.lower()}." for word, count in uses.items() if count > at) for at in range(30)]
    text = "".join(f"## Part {number}\n\n{words}\n\n" for number, words in enumerate(sections) if words)
    for number in range(pages):
        site.write(f"docs/{number}.md", text)
    return site.terms(*uses)


def advice(site):
    return json.loads(site.run("suggest", "--kind", "crowding", "--format", "json").stdout)


@pytest.fixture
def book(site):
    return write_book(site, {"Clay": 10} | dict.fromkeys(RARE, 2))


def test_the_advice_has_the_counts_that_builds_give(book):
    [found] = advice(book)
    assert (found["message"], found["yaml"]) == ("'Clay' has 50% of the site's 120 links.", "autolink: page\n")
    assert found["evidence"] == ["60 links now, and 6 if it links once a page"]
    assert book.build().links("0").count("clay -> clay") == 10
    before = book.read("terms/all.yml")
    assert book.run("suggest", "--apply", "--kind", "crowding").stdout.endswith("Applied 1 suggestion.\n")
    assert book.read("terms/all.yml") == before.replace("term: Clay\n", "term: Clay\n  autolink: page\n")
    assert book.build().links("0").count("clay -> clay") == 1
    assert advice(book) == []


def test_advice_that_is_taken_does_not_make_the_next_term_crowd(site):
    write_book(
        site, dict.fromkeys(["Clay", "Water", "Fire", "Pot"], 30) | {"Sand": 7} | dict.fromkeys([*RARE, "Ash"], 2)
    )
    assert site.run("suggest", "--apply", "--kind", "crowding").stdout.endswith("Applied 4 suggestions.\n")
    assert advice(site) == []


@pytest.mark.parametrize(
    ("uses", "pages"),
    [
        ({"Clay": 10} | dict.fromkeys(RARE, 1), 2),
        (dict.fromkeys(["Clay", *RARE], 10), 6),
        ({"Clay": 10}, 6),
        ({}, 1),
    ],
    ids=["small", "even", "one term", "no terms"],
)
def test_no_advice_for_a_site_that_is_not_crowded(site, uses, pages):
    assert advice(write_book(site, uses, pages)) == []


def test_no_advice_where_it_would_save_little(book):
    assert advice(book.configure({"autolink": "page"})) == []
    for number in range(6):
        book.write(f"docs/{number}.md", "[[clay]] " * 20 + "A kiln, a glaze and a wheel.")
    assert advice(book.configure()) == []


def test_no_advice_for_a_term_that_states_the_key_or_is_shared(book):
    assert advice(book.terms({"term": "Clay", "autolink": True}, *RARE)) == []
    book.terms(*RARE).write("shared/clay.yml", "term: Clay\ndefinition: Earth.")
    assert advice(book.configure({"terms_dir": ["terms", "shared"]})) == []


def test_the_key_goes_beside_a_translation_and_not_into_it(book):
    book.configure(theme={"name": "material", "font": False, "language": "de"})
    book.terms({"term": "Mud", "translations": {"de": {"term": "Clay"}}}, *RARE)
    book.run("suggest", "--apply", "--kind", "crowding")
    assert "      term: Clay\n  autolink: page\n" in book.read("terms/all.yml")
    assert advice(book) == []
