import json
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect
from support import REPOSITORY, Site, commit, program

from glossgen.findings import fails
from glossgen.termfiles.loader import read_glossary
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
    assert "Links gained: 1" in site.run("diff", "HEAD", "--strict").stdout
    term = site.build().published()["page-table-2"]
    assert [term[key] for key in ("definition", "aliases", "see_also")] == [
        DEFINITION,
        ["page map", "no"],
        ["token", "kv"],
    ]


def test_gitlab_and_the_fallbacks(publish, visit):
    page = visit(publish("gitlab").url("glossary/propose"))
    propose(page)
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
