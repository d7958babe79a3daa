import csv
import io

import pytest
from bs4 import BeautifulSoup
from markdown import Markdown
from markdown_it import MarkdownIt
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


@pytest.mark.parametrize(
    ("pair", "status", "said"),
    [('"mood": "warm"', 0, "a.json:2: Not imported: 'mood'"), ('"status": "drat"', 2, "a.json:2: 'status' must be")],
)
def test_json_is_checked_as_a_term_file_is(site, pair, status, said):
    text = f'{{"format": 1, "terms": [\n{{"term": "Kiln", "definition": "Hot.\\n\\tVery.", {pair}}}]}}'
    done = site.write("a.json", text).run("import", "a.json")
    assert (done.returncode, said in done.stdout + done.stderr) == (status, True)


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
    assert graph.value(total, SKOS.definition).startswith('Say "hi" to $\\pi$ and Big tape.')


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


LIVE = [
    r"$\text{<img src=x onerror=alert(1)>}$",
    r"$[a](javascript:alert(1))$",
    r"\`<img src=x onerror=alert(1)>\`",
    "[a](java&#115;cript:alert(1)) <javascript:alert(1)>",
    "**x**{: onclick=alert(1) }",
    "```\nnever closed",
    "```\nclosed for CommonMark only\n````",
    "```\n<img src=x onerror=alert(1)>\n```",
]


@pytest.mark.parametrize(
    "render", [MarkdownIt().render, Markdown(extensions=["extra"]).convert], ids=["commonmark", "mkdocs"]
)
def test_no_renderer_finds_anything_live_in_the_markdown(site, render):
    site.terms(*({"term": f"Word {n}", "definition": text} for n, text in enumerate([*LIVE, "A `Vec<T>`, $a<b$."])))
    text = site.run("export", "--format", "markdown").stdout
    page = BeautifulSoup(render(text), "html.parser")
    assert len(page.select("h2")) == len(LIVE) + 1
    assert not page.select("img, [onclick], [href*=script]")
    assert LIVE[-1] in text
    assert "A `Vec<T>`, $a< b$." in text


def test_skos_labels_of_one_language_differ(site):
    translations = {"pt_BR": {"term": "Disco", "aliases": "Disco"}}
    site.terms({"term": "SSD", "abbreviation": "SSD", "aliases": ["SSD", "drive"], "avoid": ["drive", "disc"], "translations": translations})  # fmt: skip
    graph = Graph().parse(data=site.run("export", "--format", "skos").stdout, format="turtle")
    labels = [sorted(label.n3() for label in graph.objects(None, kind)) for kind in (SKOS.prefLabel, SKOS.altLabel, SKOS.hiddenLabel)]  # fmt: skip
    assert labels == [['"Disco"@pt-br', '"SSD"@en', '"Test: Glossary"@en'], ['"drive"@en'], ['"disc"@en']]


@pytest.mark.parametrize(
    ("directory_urls", "page", "glossary"), [(True, "a/b/", "glossary/"), (False, "a/b.html", "glossary/index.html")]
)
def test_anki_cards_link_to_the_published_site(site, directory_urls, page, glossary):
    text = "[a](a/b.md#c) [b](#tape) [c](/top) [d](https://b.example/) ![e](<../my pictures/e.png>)"
    site.configure(site_url="https://a.example/docs/", use_directory_urls=directory_urls).write("docs/a/b.md", "")
    cards = site.terms({"term": "Disk", "definition": text}, "Tape").run("export", "--format", "anki").stdout
    back = BeautifulSoup(next(csv.reader(cards.splitlines()[3:], delimiter="\t"))[1], "html.parser")
    assert [tag.get("href") or tag["src"] for tag in back.select("a, img")] == [
        f"https://a.example/docs/{page}#c",
        f"https://a.example/docs/{glossary}#tape",
        "https://a.example/top",
        "https://b.example/",
        "https://a.example/docs/my%20pictures/e.png",
    ]
