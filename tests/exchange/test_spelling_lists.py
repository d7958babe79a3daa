"""The words of the names, for Vale and other spelling checkers."""

import json
import subprocess

import pytest
from support import own_site, program

RULES = {
    "Wordy": {"extends": "existence", "ignorecase": True, "tokens": ["in order to", "of course", "in"]},
    "Plain": {"extends": "substitution", "ignorecase": True, "swap": {"prior to": "before", "softmax": "normalise"}},
    "Headings": {"extends": "capitalization", "scope": "heading", "match": "$sentence"},
    "Twice": {"extends": "repetition", "alpha": True, "tokens": [r"[^\s]+"]},
    "Spelt": {"extends": "conditional", "first": r"\b([A-Z]{3,5})\b", "second": r"\(([A-Z]{3,5})\)"},
}


def vale_alerts(site, folder):
    """Each of Vale's alerts as its rule, its text and its line."""
    vale = program("vale", how="Install it, as with 'micromamba install -c conda-forge vale'.")
    site.write(".vale.ini", "StylesPath = styles\n[*.md]\nBasedOnStyles = Vale, House\n")
    for name, rule in RULES.items():
        site.write_yaml(f"styles/House/{name}.yml", rule | {"message": "Look again."})
    done = subprocess.run([vale, "--no-global", "--output=JSON", folder], cwd=site.root, capture_output=True, text=True)
    assert not done.stderr
    return sorted((a["Check"], a["Match"], a["Line"]) for alerts in json.loads(done.stdout).values() for a in alerts)


def export_for_vale(site):
    assert site.run("export", "-o", "styles/config/ignore/glossary.txt").returncode == 0
    return site


def misspelt(alerts):
    return {word for rule, word, _ in alerts if rule == "Vale.Spelling"}


def others(alerts):
    return [alert for alert in alerts if alert[0] != "Vale.Spelling"]


def test_vale_keeps_every_alert_but_those_on_the_spelling_of_names(site):
    site.terms("In-flight softmax", "Degree of freedom", "Time to first token (TTFT)", "Page table")
    site.write("docs/index.md", "# The Page Table\n\nOf course, use softmax in order to cut TTFT prior to to a sofmax of of it.\n")  # fmt: skip
    before = vale_alerts(site, "docs")
    after = vale_alerts(export_for_vale(site), "docs")
    assert {rule for rule, _, _ in others(before)} == {"Vale.Repetition", *(f"House.{name}" for name in RULES)}
    assert others(after) == others(before)
    assert (misspelt(before), misspelt(after)) == ({"softmax", "sofmax"}, {"sofmax"})


def test_vale_has_no_quarrel_with_the_names_in_our_book(tmp_path):
    site = own_site(tmp_path)
    words = site.run("export", "--format", "words").stdout.lower().split()
    before = vale_alerts(site, "book")
    after = vale_alerts(export_for_vale(site), "book")
    assert others(after) == others(before)
    assert not [word for word in misspelt(after) if word.lower() in words or word.lower().removesuffix("s") in words]


def test_vale_accepts_each_form_of_a_name_and_no_more(site):
    site.terms(
        "In-flight softmax",
        "Zorblat’s law",
        {"term": "Kibbux", "plural": "kibbuxim", "avoid": "kibbox"},
        {"term": "Frobnik", "status": "draft"},
    )
    site.write("docs/index.md", "In it, softmaxes obey Zorblat's law and Zorblat’s law. Softmax has kibbuxim. The softmax's sum.\n\nA kibbox, a frobnik, a sofmax, a softmaxx.\n")  # fmt: skip
    assert misspelt(vale_alerts(export_for_vale(site), "docs")) == {"kibbox", "frobnik", "sofmax", "softmaxx"}


@pytest.mark.parametrize("options", [(), ("--force",), ("--format", "words", "--force")])
def test_no_export_goes_into_a_vocabulary(site, options):
    name = "styles/config/vocabularies/Glossary/accept.txt"
    done = site.terms("Kiln").write(name, "Ours\n").run("export", "-o", name, *options)
    assert (done.returncode, "config/ignore/glossary.txt" in done.stderr, site.read(name)) == (2, True, "Ours\n")


def test_the_list_on_standard_output_comes_with_its_place(site):
    done = site.terms("Kiln").run("export", "--format", "vale")
    assert (done.stdout, "config/ignore/glossary.txt" in done.stderr) == ("kiln\nkiln's\nkilns\n", True)


def test_words_keep_only_the_capitals_that_are_their_own(site):
    site.terms(
        *("L2 cache", "Hidden Markov model", "Gauss-Seidel method", "Page Table", "Fourier series"),
        {"term": "Kubernetes", "case_sensitive": True},
        {"term": "Mouse", "plural": "mice"},
    )
    site.write(
        "docs/index.md", "# The Page Table\n\nSum the Fourier series. A Mouse is a mouse. See [[fourier-series]].\n"
    )
    assert site.run("export", "--format", "words").stdout.split() == [
        *("cache", "Fourier", "gauss", "hidden", "Kubernetes", "L2", "Markov", "method", "mice"),
        *("model", "mouse", "page", "Seidel", "series", "table"),
    ]


def test_words_of_other_languages_are_whole(site):
    site.terms({"term": "Oven", "translations": {"de": {"term": "Ofen"}, "hi": {"term": "भट्ठी"}}})
    listed = [site.run("export", "--format", "words", "--language", code).stdout for code in ("de", "hi")]
    assert listed == ["Ofen\n", "भट्ठी\n"]


def test_vale_gets_the_right_plural_or_none(site):
    site.terms(
        *("NumPy", "Degree of freedom", "GPU", "Hidden vertex", "Query"),
        {"term": "Corpus", "plural": "corpora"},
        {"term": "Kibbutz", "plural": "kibbutzim"},
    )
    words = site.run("export", "--format", "vale").stdout.split()
    assert {word.removesuffix("'s") for word in words} - {"freedoms"} == {
        *("numpy", "degree", "degrees", "of", "freedom", "gpu", "gpus", "hidden", "vertex", "vertices"),
        *("query", "queries", "corpus", "corpora", "kibbutz", "kibbutzim"),
    }
