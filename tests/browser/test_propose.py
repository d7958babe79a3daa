import json
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect
from support import REPOSITORY, Site, commit, program

from glossgen.findings import fails
from glossgen.terms.files.loader import read_glossary
from glossgen.text.source import Source

DEFINITION = "It's a #1 map: see [[Cache]].\n\n  - 'quoted' & 100%"


def propose(page):
    page.get_by_label("Term", exact=True).fill("Page table: 2")
    page.get_by_label("Abbreviation").fill("PT")
    page.get_by_label("Definition").fill(DEFINITION)
    page.get_by_label("Also called").fill("page map, no")
    page.get_by_label("Category").fill("Memory")
    page.get_by_label("See also").fill("token, KV cache")
    page.get_by_label("Introduced in").select_option(label="Part › One")


def opened_address(page):
    page.evaluate("window.open = (address) => { window.opened = address; }; null")
    page.get_by_role("button", name="Open in the repository").click()
    return urlsplit(page.evaluate("window.opened"))


@pytest.mark.parametrize("setup", ["github", "github-instant", "github-zensical"])
def test_the_file_from_the_form_passes_check_and_diff(publish, visit, setup, tmp_path):
    published = publish(setup)
    page = visit(published.url("glossary"))
    page.locator("article").get_by_role("link", name="Propose a term").click()
    propose(page)
    address = opened_address(page)
    asked = {key: values[0] for key, values in parse_qs(address.query).items()}
    assert (address.netloc, address.path, asked["filename"]) == (
        "github.com",
        "/o/r/new/main",
        "terms/page-table-2.yml",
    )

    site = Site(tmp_path).write("terms/all.yml", published.site.read("terms/all.yml"))
    commit(site.write("docs/part/one.md", "# One\n\n## Sizes\n\nA page map."))
    site.write(asked["filename"], asked["value"])
    assert site.run("check", "--strict").returncode == 0
    assert "1 link gained" in site.run("diff", "HEAD", "--strict").stdout
    term = site.build().published()["page-table-2"]
    assert [term[key] for key in ("abbreviation", "definition", "aliases", "see_also")] == [
        "PT",
        DEFINITION,
        ["page map", "no"],
        ["token", "kv"],
    ]


def test_gitlab_and_the_fallbacks(publish, visit_alone):
    page = visit_alone(publish("gitlab").url("glossary/propose"))
    propose(page)
    expect(page.get_by_role("link", name="Fork the repository")).to_be_visible()
    address = opened_address(page)
    assert (address.path, sorted(parse_qs(address.query))) == ("/o/r/-/new/main/terms/", ["content", "file_name"])
    page.get_by_label("Definition").fill("é" * 2000)
    expect(page.locator("output[name=problems]")).to_contain_text("too long for a link")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert "é" * 2000 in download.value.path().read_text("utf-8")


def test_it_warns_while_one_types_and_is_offered_where_a_term_is_missing(publish, visit):
    site = publish("github")
    page = visit(site.url("glossary") + "?q=zebra")
    page.locator(".glossgen-results").get_by_role("link", name="Propose a term").click()
    name = page.get_by_label("Term", exact=True)
    expect(name).to_have_value("zebra")
    for typed, words in [("kv-cache", "already has “Key-value cache”"), ("Tokens", "very like “Token”")]:
        name.fill(typed)
        expect(page.locator("label:has([name=term]) + output")).to_contain_text(words)
    page.get_by_label("Category").fill("Memroy")
    expect(page.locator("output[name=category-notes]")).to_contain_text("very like “Memory”")
    page.locator(".md-search__input").fill("zebra crossing")
    page.locator(".md-search-result").get_by_role("link", name="Propose a term").click()
    expect(name).to_have_value("zebra crossing")


def test_the_form_is_offered_unless_a_term_has_the_name(publish, visit):
    page = visit(publish("github").url("glossary") + "?q=zebra")
    # A part of a name and a description are not the name, although they find a term.
    offers = {"key value": 1, "Tokens": 0, "fast store": 1, "decoduer": 0, "zebra": 1, "what is a KV cache?": 0}
    for box, results in [(".glossgen-filter input", ".glossgen-results"), (".md-search__input", ".md-search-result")]:
        for query, count in offers.items():
            page.locator(box).fill(query)
            expect(page.locator(results).get_by_role("link", name="Propose a term")).to_have_count(count)

    page.goto(publish("github").url("glossary") + "?q=cache&category=text")
    expect(page.locator(".glossgen-results")).to_contain_text("No term matches in this category")
    expect(page.locator(".glossgen-results a")).to_have_count(0)


@pytest.mark.parametrize("setup", ["github", "github-instant"])
def test_it_links_to_what_search_finds_and_back_keeps_every_field(publish, visit_alone, setup):
    page = visit_alone(publish(setup).url("glossary") + "?q=fast+store")
    page.locator(".glossgen-results").get_by_role("link", name="Propose a term").click()
    expect(page.locator("output[name=likeness] a")).to_have_text(["Cache"])
    propose(page)
    page.get_by_label("Also called").fill("KV caching")
    file = page.get_by_label("YAML").input_value()

    page.locator("output[name=aliases-notes]").get_by_role("link", name="Key-value cache (KV cache)").click()
    expect(page.locator("h3#kv")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_label("YAML")).to_have_value(file)

    page.route("https://github.com/**", lambda route: route.fulfill(body="The forge"))
    page.goto("https://github.com/o/r/new/main")
    page.go_back()
    expect(page.get_by_label("Term", exact=True)).to_have_value("Page table: 2")
    expect(page.get_by_label("YAML")).to_have_value(file)


def test_enter_in_a_field_sends_nothing(publish, visit):
    page = visit(publish("github").url("glossary/propose"))
    propose(page)
    page.evaluate("window.sent = 0; window.open = () => { sent++; }; null")
    for field in page.locator("form.glossgen-propose input").all():
        field.press("Enter")
    assert page.evaluate("sent") == 0
    page.get_by_role("button", name="Open in the repository").press("Enter")
    assert page.evaluate("sent") == 1


def test_another_name_from_the_search_box_keeps_what_is_not_yet_sent(publish, visit):
    page = visit(publish("github").url("glossary/propose"))

    def take_the_offer(name):
        page.locator(".md-search__input").fill(name)
        page.get_by_role("link", name=f"Propose a term: {name}").click()
        expect(page.get_by_label("Term", exact=True)).to_have_value(name)

    propose(page)
    take_the_offer("zebra")
    expect(page.get_by_label("Definition")).to_have_value(DEFINITION)
    page.get_by_label("Term", exact=True).fill("Zebra crossing")
    page.reload()
    expect(page.get_by_label("Term", exact=True)).to_have_value("Zebra crossing")
    opened_address(page)
    take_the_offer("yak")
    expect(page.get_by_label("Definition")).to_have_value("")


def test_the_commas_of_any_script_split_a_list(publish, visit):
    page = visit(publish("github").url("glossary/propose"))
    page.get_by_label("Also called").fill("甲，乙、丙；ب، ت؛ b; c,3D, 1,000, TL;DR")
    page.get_by_label("See also").fill("Token，Déco")
    expect(page.locator("#glossgen-terms option")).to_have_attribute("value", "Token，Décodeur")
    aliases = yaml.safe_load(page.get_by_label("YAML").input_value())["aliases"]
    assert aliases == ["甲", "乙", "丙", "ب", "ت", "b", "c", "3D", "1,000", "TL;DR"]


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_an_empty_edit_uri_turns_the_form_off(site, engine):
    site.configure(repo_url="https://github.com/o/r", edit_uri="").terms("Disk")
    site.build_on(engine) if engine == "zensical" else site.build()
    assert not (site.output / "glossary/propose").exists()
    assert "glossary/propose" not in site.read("site/glossary/index.html")
    assert not site.soup("glossary").select("[rel=create-form]")


def test_a_forge_with_no_default_edit_uri_keeps_the_form(site):
    site.configure(repo_url="https://git.example/o/r").terms("Disk").build()
    assert site.page("glossary/propose").select("form.glossgen-propose")


def test_with_no_repository_there_is_no_form_by_default(site):
    site.terms("Disk").build()
    assert not (site.output / "glossary/propose").exists()


def test_our_own_form_has_no_repository_and_gives_a_file(publish, visit_alone):
    page = visit_alone(publish("own").url())
    page.get_by_role("link", name="propose it").click()
    for label, text in {"Term": "Zero", "Definition": "Nought.", "See also (separate with commas)": "FLOPs"}.items():
        page.get_by_label(label, exact=True).fill(text)
    expect(page.get_by_role("button", name="Open in the repository")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "zero-2.yml"
    assert yaml.safe_load(download.value.path().read_text("utf-8"))["see_also"] == ["flop-count"]


RUN_THE_FORM = """
import { readFileSync } from "node:fs";
import { KnownNames } from "./templates/assets/js/known_names.js";
import { FIELDS, Proposal } from "./templates/assets/js/proposal.js";
const [data, answers] = JSON.parse(readFileSync(0, "utf8"));
const known = new KnownNames(data.terms);
const blank = Object.fromEntries(FIELDS.map((name) => [name, ""]));
const made = answers.map((typed) => new Proposal({ ...blank, ...typed }, known, data.taken));
console.log(JSON.stringify(made.map((p) => ({ ...p, name: p.fileName, yaml: p.yaml, fatal: p.problems.filter((x) => x.isFatal) }))));
"""


def run_the_form(data, answers):
    command = [program("node", how="Install Node.js."), "--input-type=module", "-e", RUN_THE_FORM]
    given = json.dumps([data, answers])
    return json.loads(subprocess.check_output(command, cwd=REPOSITORY, input=given, encoding="utf-8"))


ALIKE = [
    {"term": "Operation count", "id": "count", "abbreviation": "FLOPs"},
    {"term": "Operation rate", "id": "flops", "abbreviation": "FLOPS"},
    {"term": "Zero Redundancy Optimizer", "id": "zero", "abbreviation": "ZeRO", "see_also": ["Cache"]},
    {"term": "Cache", "aliases": ["fast store"]},
    {"term": "Port (network)"},
    {"term": "Go", "case_sensitive": True},
    {"term": "Normalization"},
    {"term": "First in, first out", "id": "fifo"},
    {"term": "Go cache"},
    {"term": "Kibbutz", "plural": "kibbutzim"},
]
ACCEPTED = ["Zero", "go", "Cache (CPU)", "Normalization (ML)", "Port (harbour)", "Fast store (shops)", "License"]
REFUSED = ["ZeRO", "cache", "Fast-store", "Port", "port (Network)", "Go", "Kibbutzim", "Cache (CCH)", "Zen Rock (ZeRO)"]  # fmt: skip


@pytest.fixture
def alike(site):
    site.configure(repo_url="https://github.com/o/r").terms(*ALIKE)
    site.write("docs/index.md", "A [[Cache]] and [[ZeRO]].").write("docs/more.md", "# More").build()
    return json.loads(site.page("glossary/propose").form["data-glossary"])


def test_what_the_form_accepts_passes_check(site, alike):
    answers = [{"term": name} for name in ACCEPTED]
    answers += [{"term": "Cache (web)", "chapter": "more.md"}, {"term": "Zen rock (gardens)", "abbreviation": "ZeRO"}]
    for made in run_the_form(alike, [each | {"definition": "New."} for each in answers]):
        assert not made["fatal"], made["yaml"]
        file = site.root / "terms" / made["name"]
        file.write_text(made["yaml"], "utf-8")
        assert site.check() == [], made["yaml"]
        assert file.stem in site.build().published()
        assert site.links() == ["Cache -> cache", "ZeRO -> zero"]
        file.unlink()


def test_a_name_that_is_taken_is_refused_in_any_field(alike):
    answers = [{"term": name} for name in REFUSED] + [{"abbreviation": "FLOPs"}, {"aliases": "new, CACHE, cache"}]
    assert [made["yaml"] for made in run_the_form(alike, answers) if not made["fatal"]] == []


def test_see_also_goes_by_the_exact_spelling_first(alike):
    names = ["FLOPs", "FLOPS", "flops", "Operation count (FLOPs)", "fast-store", "port", "Flops"]
    *settled, ambiguous = run_the_form(alike, [{"related": name} for name in names])
    ids = [yaml.safe_load(made["yaml"])["see_also"][0] for made in settled]
    assert ids == ["count", "flops", "flops", "count", "cache", "port-network"]
    assert [problem["name"] for problem in ambiguous["fatal"]] == ["Operation count · Operation rate"]


def test_see_also_takes_a_name_that_has_a_comma(alike):
    [made] = run_the_form(alike, [{"related": "Go, cache, first in, first out, port"}])
    assert yaml.safe_load(made["yaml"])["see_also"] == ["go", "cache", "fifo", "port-network"]


TEXT = st.lists(st.sampled_from([*"'\":#-?[]{}&*!|>%@`,\\\n\t ", "Cache", "no", "1.0", "~", "é", "语"]) | st.text(max_size=3), max_size=8).map("".join)  # fmt: skip
TYPED = st.fixed_dictionaries(dict.fromkeys(("term", "definition", "aliases", "category"), TEXT))


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(st.lists(TYPED, min_size=20, max_size=20))
def test_whatever_is_typed_reads_back(batch):
    for made in run_the_form({"terms": [{"id": "cache", "names": ["Cache"]}], "taken": ["cache"]}, batch):
        if made["fatal"] or not (made["term"] and made["definition"]):
            continue
        glossary, findings = read_glossary(
            [Source("cache.yml", "term: Cache\ndefinition: x"), Source(made["name"], made["yaml"])]
        )
        assert not fails(findings), made["yaml"]
        [term] = [each for each in glossary.terms if each.id != "cache"]
        assert (term.title, term.definition.split(), list(term.aliases)) == (
            made["term"],
            made["definition"].split(),
            made["aliases"],
        )
