"""Small input that would be costly is refused, and large input gives the right result. `benchmarks/` times both."""

import pytest

REFUSED = {
    "table": ("|".join("a" * 2000) + "\n" + "|".join("-" * 2000) + "\n" + "a|\n" * 2000, "1,000 cells"),
    "open links": ("[a](" * 990, "50 links"),
    "open titles": ('[a](b "c' * 500, "50 links"),
    "lines": ("a\n\n" * 1600, "3,000 lines"),
    "signs": ("++a" * 6000, "10,000 Markdown marks"),
    "abbreviation": ("ab " * 500 + "\n\n*[ab]: " + "c" * 1000, "200,000 characters"),
    "link label": ("[a] " * 500 + "\n\n[a]: https://a.example/" + "c" * 1000, "200,000 characters"),
}


@pytest.mark.parametrize(("text", "limit"), REFUSED.values(), ids=REFUSED)
def test_costly_markdown_is_refused(site, text, limit):
    [finding] = site.write("terms/a.yml", "term: Disk\ndefinition: |\n  " + text.replace("\n", "\n  ")).check()
    assert (finding.code, finding.line) == ("limit", 2)
    assert limit in finding.message


def test_large_ordinary_markdown_is_within_the_limits(site):
    table = "| a | b | c |\n|-|-|-|\n" + "| 1 | 2 | 3 |\n" * 1000 + "| short |\n" * 100
    links = """[a](https://a.example/x_(y) "It's") """ * 200
    text = f"{table}\n{links}\n\n<{'a' * 40_000}"
    page = (
        site.write("terms/a.yml", "term: Disk\ndefinition: |\n  " + text.replace("\n", "\n  ")).build().page("glossary")
    )
    assert (len(page.select("td")), len(page.select("a[href^=https]"))) == (3300, 200)
    assert "<" + "a" * 40_000 in page.text


def test_a_name_has_at_most_200_senses(site):
    assert site.terms(*(f"Port (sense {n})" for n in range(200))).check() == []
    [finding] = site.terms(*(f"Port (sense {n})" for n in range(2000))).check(notes=True)
    assert (finding.code, "limit of 200" in finding.message) == ("limit", True)


def test_a_long_chain_of_pointers_reaches_its_end(site):
    site.write_json("terms/a.yml", [*({"term": f"t{n}", "see": f"t{n + 1}"} for n in range(2000)), {"term": "t2000", "definition": "End."}])  # fmt: skip
    assert site.write("docs/index.md", "t0").build().links() == ["t0 -> t2000"]


def test_each_of_many_undefined_references_has_its_place(site):
    site.write("docs/index.md", "".join(f"A [[Missing {n}]].\n\n" for n in range(1000)))
    assert [(f.line, f.column, f.message) for f in site.check()] == [
        (2 * n + 1, 3, f"No term is called 'Missing {n}'.") for n in range(1000)
    ]
