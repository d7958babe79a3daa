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
    page.get_by_label("Definition").fill(DEFINITION)
    page.get_by_label("Also called").fill("page map, no")
    page.get_by_label("Category").fill("Memory")
    page.get_by_label("See also").fill("token, KV cache")
    page.get_by_label("Introduced in").select_option(label="One")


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
    assert [term[key] for key in ("definition", "aliases", "see_also")] == [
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


RUN_THE_FORM = """
import { readFileSync } from "node:fs";
import { byName, Proposal } from "./templates/assets/js/proposal.js";
const known = byName([{ id: "cache", names: ["Cache"] }]);
const made = JSON.parse(readFileSync(0, "utf8")).map((typed) => new Proposal(typed, known, ["cache"]));
console.log(JSON.stringify(made.map((p) => ({ ...p, name: p.fileName, yaml: p.yaml, fatal: p.problems.some((x) => x.isFatal) }))));
"""
TEXT = st.lists(st.sampled_from([*"'\":#-?[]{}&*!|>%@`,\\\n\t ", "Cache", "no", "1.0", "~", "é", "语"]) | st.text(max_size=3), max_size=8).map("".join)  # fmt: skip
TYPED = st.fixed_dictionaries(dict.fromkeys(("term", "definition", "aliases", "category"), TEXT) | {"related": st.just(""), "chapter": st.just("")})  # fmt: skip


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(st.lists(TYPED, min_size=20, max_size=20))
def test_whatever_is_typed_reads_back(batch):
    command = [program("node", how="Install Node.js."), "--input-type=module", "-e", RUN_THE_FORM]
    done = subprocess.run(
        command, cwd=REPOSITORY, input=json.dumps(batch), capture_output=True, encoding="utf-8", check=True
    )
    for made in json.loads(done.stdout):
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
