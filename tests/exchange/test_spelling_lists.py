"""The words of the names, for Vale and other spelling checkers."""

import json
import re
import subprocess

from support import own_site, program


def vale_alerts(site, folder):
    """Each of Vale's alerts as its rule and its word, with the export as the vocabulary."""
    vale = program("vale", how="Install it, as with 'micromamba install -c conda-forge vale'.")
    site.write(".vale.ini", "StylesPath = styles\nVocab = Glossary\n[*.md]\nBasedOnStyles = Vale\n")
    assert site.run("export", "-o", "styles/config/vocabularies/Glossary/accept.txt").returncode == 0
    done = subprocess.run([vale, "--no-global", "--output=JSON", folder], cwd=site.root, capture_output=True, text=True)
    assert not done.stderr
    return {(alert["Check"], alert["Match"]) for alerts in json.loads(done.stdout).values() for alert in alerts}


def test_vale_has_no_quarrel_with_the_names_in_our_book(tmp_path):
    site = own_site(tmp_path)
    words = site.run("export", "--format", "words").stdout.lower().split()
    alerts = vale_alerts(site, "book")
    assert {rule for rule, _ in alerts} <= {"Vale.Spelling"}
    assert not [word for _, word in alerts if word.lower() in words or word.lower().removesuffix("s") in words]


def test_vale_accepts_each_form_of_a_name_and_no_more(site):
    site.terms(
        "In-flight softmax",
        "Zorblat's law",
        {"term": "Kibbux", "plural": "kibbuxim", "avoid": "kibbox"},
        {"term": "Frobnik", "status": "draft"},
    )
    site.write("docs/index.md", "In it, softmaxes obey Zorblat's law and Zorblat’s law. Softmax has kibbuxim.\n\nA kibbox, a frobnik, a sofmax, a softmaxx.\n")  # fmt: skip
    assert vale_alerts(site, "docs") == {
        ("Vale.Spelling", word) for word in ("kibbox", "frobnik", "sofmax", "softmaxx")
    }


def test_words_keep_only_the_capitals_that_are_their_own(site):
    site.terms(
        *("L2 cache", "Hidden Markov model", "Amdahl's law", "Gauss-Seidel method", "Page Table", "Fourier series"),
        {"term": "Kubernetes", "case_sensitive": True},
        {"term": "Mouse", "plural": "mice"},
    )
    site.write(
        "docs/index.md", "# The Page Table\n\nSum the Fourier series. A Mouse is a mouse. See [[fourier-series]].\n"
    )
    assert site.run("export", "--format", "words").stdout.split() == [
        *("Amdahl's", "cache", "Fourier", "Gauss", "hidden", "Kubernetes", "L2", "law", "Markov", "method", "mice"),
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
    assert set(re.findall(r"\w{2,}", site.run("export", "--format", "vale").stdout.lower())) - {"freedoms"} == {
        *("numpy", "degree", "degrees", "of", "freedom", "gpu", "gpus", "hidden", "vertex", "vertices"),
        *("query", "queries", "corpus", "corpora", "kibbutz", "kibbutzim"),
    }
