"""How `diff` shows what it finds: on a forge, and in a terminal."""

import os
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from support import commit, text_of

ACTIVE = "</details></summary> <b>@all</b> #1 ``` :tada: [a](b)"


def rendered(site):
    return BeautifulSoup(MarkdownIt().render(site.run("diff", "HEAD").stdout), "html.parser")


def words(count, **values):
    return [{"term": f"Word{n}", "definition": f"Number {n}.", **values} for n in range(count)]


def test_a_large_change_has_one_screen_and_folds_that_name_every_term(site):
    french = {"translations": {"fr": {"definition": "Un mot."}}}
    site.write("docs/a.md", "\n\n".join(f"A word{n} here." for n in range(300)))
    terms = words(300, **french)
    commit(site.terms(*terms[:200], *(term | {"status": "draft"} for term in terms[200:250])))
    site.terms(*(term | {"definition": f"The {term['definition']}"} for term in terms[100:]))
    summary = site.run("diff", "HEAD").stdout
    assert "**Terms:** 100 removed, 100 changed, 50 accepted, 50 added." in summary
    assert summary.partition("<details>")[0].count("\n") < 25
    assert summary.count("\n") < 175
    folds = {text_of(fold.summary): fold for fold in rendered(site).find_all("details", recursive=False)}
    assert {"More that needs a look", "Changed (100)", "Accepted (50)", "Added (50)"} <= folds.keys()
    assert {name.text for name in rendered(site).select("li strong")} >= {term["term"] for term in terms}
    assert len(folds["Changed (100)"].select("li")) == 1
    assert len(folds["More that needs a look"].select("code")) > 97


def test_two_terms_are_never_folded_however_long(site):
    def term(name, word):
        text = " ".join(f"{word}{n}" for n in range(900))
        return {"term": name, "definition": text, "fields": {f"Field {n}": text for n in range(9)}}

    commit(site.terms(term("Disk", "a")))
    summary = site.terms(term("Disk", "b"), term("Tape", "c")).run("diff", "HEAD").stdout
    assert ("<details>" in summary, "b0 b1" in summary, "c0 c1" in summary) == (False, True, True)
    assert (summary.count("\n") <= 40, len(summary) < 4000) == (True, True)


@pytest.mark.parametrize("count", [1, 8, 50, 70])
def test_users_text_stays_text(site, count):
    def terms(text):
        values = {"definition": f"{text}\n\n```\n{ACTIVE}\n```", "fields": {ACTIVE: text}}
        values["translations"] = {"fr": {"fields": {ACTIVE: "Un."}}}
        return [{"term": f"{ACTIVE} {n}", "id": f"t{n}", **values} for n in range(count)]

    site.write("docs/`@a.md", "A disk, &lt;b&gt;@all&lt;/b&gt; and \\`.")
    commit(site.terms("Disk", *terms("Old")))
    page = rendered(site.terms(*terms(ACTIVE), {"term": "@new", "id": "new", "definition": f"{ACTIVE}\n\n# A"}))
    assert "@all" in page.text
    assert not page.select("b, a, h1, details details")
    for code in page.find_all("code"):
        code.decompose()
    assert not set(page.text) & set("@#`<[")


def test_a_summary_for_github_fits_its_mebibyte(site, monkeypatch):
    def terms(letter):
        texts = [f"{n}{letter * 60}" for n in range(1000)]
        return [{"term": f"Word {n}", "definition": t, "summary": t, "source": t} for n, t in enumerate(texts)]

    commit(site.write_json("terms/a.yml", terms("𠀀")))
    site.write_json("terms/a.yml", terms("𠀁"))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "")
    whole = site.run("diff", "HEAD").stdout
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    short = site.run("diff", "HEAD").stdout
    assert len(short.encode()) < 2**20 < len(whole.encode())
    assert (short.count("**Word"), "shortened to fit" in short, short.endswith("</details>\n")) == (1000, True, True)


def test_a_terminal_gets_a_line_for_each_fold(site):
    pty = pytest.importorskip("pty")
    commit(site.terms("Disk"))
    site.terms("Disk", *words(50))
    ours, theirs = pty.openpty()
    subprocess.run([sys.executable, "-m", "glossgen", "diff", "HEAD"], cwd=site.root, stdout=theirs, check=True)
    shown = os.read(ours, 4096).decode()
    os.close(theirs)
    os.close(ours)
    assert "- Added (50): **Word0**, **Word1** and 48 more" in shown
    assert ("<details>" in shown, "pager" in shown) == (False, True)
