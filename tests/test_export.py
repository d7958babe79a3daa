import csv
import io

import pytest
from rdflib import SKOS, Graph, Literal, URIRef
from support import own_site


@pytest.fixture
def odd(site):
    return site.configure(site_url="https://a.example/").terms(
        {"term": "=SUM(A1)", "id": "sum", "definition": 'Say "hi" to $\\pi$ and\n[[big-tape]].\t<script>x</script> [a](javascript:x)', "see_also": "Big tape", "category": "Odd ones"},
        {"term": "Big tape", "abbreviation": "BT", "fields": {"Cost": "-1"}, "translations": {"es": {"term": "Cinta"}}},
    )  # fmt: skip


def test_json_imports_back_to_the_same_glossary(tmp_path):
    site = own_site(tmp_path)
    site.write(
        "terms/zz.yml",
        "term: Zz\ndefinition: '[a](#warp)'\nautolink: false\ncase_sensitive: false\nscope: ['*']\ntranslations: {es: {term: Ñ, fields: {A: b}}}",
    )
    exported = site.run("export").stdout
    (site.root / "terms").rename(site.root / "old")
    assert "0 to look at" in site.write("a.json", exported).run("import", "a.json").stdout
    assert site.run("export").stdout == exported


def test_csv_runs_nothing_in_a_spreadsheet(odd):
    odd.run("export", "-o", "a.csv")
    rows = list(csv.DictReader(io.StringIO(odd.read("a.csv").removeprefix("\ufeff"))))
    assert [(row["term"], row["Cost"]) for row in rows] == [("'=SUM(A1)", ""), ("Big tape", "'-1")]
    assert odd.run("export", "-o", "a.csv").returncode == 2


def test_skos_parses(odd):
    graph = Graph().parse(data=odd.run("export", "--format", "skos").stdout, format="turtle")
    total, tape = (URIRef(f"https://a.example/glossary/#{id}") for id in ("sum", "big-tape"))
    assert set(graph.objects(tape, SKOS.prefLabel)) == {Literal("Big tape", lang="en"), Literal("Cinta", lang="es")}
    assert graph.value(total, SKOS.related) == tape
    assert graph.value(total, SKOS.definition).startswith('Say "hi" to $\\pi$ and\nBig tape.')


def test_anki_has_one_card_a_line(odd):
    lines = odd.run("export", "--format", "anki", "--language", "es").stdout.splitlines()
    (front, back, tags), second = csv.reader(lines[3:], delimiter="\t")
    assert (front, tags, second[0]) == ("&#61;SUM(A1)", "odd-ones", "Cinta (BT)")
    assert "<math" in back
    assert "<script" not in back


def test_markdown_is_plain_and_inert(odd):
    text = odd.run("export", "--format", "markdown").stdout
    assert "## Big tape (BT)\n\nFiller.\n\n- Cost: -1" in text
    assert not any(markup in text for markup in ("[[", "<script", "](javascript"))
