import json

import pytest
from support import WITH_DRAFTS

from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.names import slug

BASE = "term: Disk\ndefinition: Text.\n"
FINDINGS = {
    "misspelt key": (BASE + "see_alos: x\n", "3:1 unknown-key 'see_also'"),
    "key from another tool": ("term: Disk\ndescription: Text.\n", "2:1 unknown-key 'definition'"),
    "repeated key": (BASE + "Definition: Again.\n", "3:1 duplicate-key a.yml:2:1"),
    "no definition": ("term: Disk\n", "1:7 missing-key definition"),
    "no name": ("definition: Text.\n", "1:1 missing-key term"),
    "bad status": (BASE + "status: drafted\n", "3:9 bad-value 'draft'"),
    "bad flag": (BASE + "autolink: maybe\n", "3:11 bad-value true, false or page"),
    "bad id": (BASE + "id: my disk\n", "3:5 bad-value my-disk"),
    "list for text": ("term: Disk\ndefinition: [a, b]\n", "2:13 bad-value quotes"),
    "colon": ("term: Disk\ndefinition: Note: this.\n", "2:17 yaml-syntax colon"),
    "leading reference": ("term: Disk\ndefinition: [[Disk]] is it.\n", "2:22 yaml-syntax quotes"),
    "leading emphasis": ("term: Disk\ndefinition: *big* thing\n", "2:17 yaml-syntax quotes"),
    "open quote": ("term: 'Disk\ndefinition: x\n", "1:7 yaml-syntax never closed"),
    "bad escape": ('term: Disk\ndefinition: "$\\sum x$"\n', "2:15 yaml-syntax backslash"),
    "eaten escape": ('term: Disk\ndefinition: "$\\nabla x$"\n', "2:15 yaml-escape \\nabla"),
    "comment": ("term: Disk\ndefinition: The # of bytes.\n", "2:17 yaml-comment # of bytes"),
    "anchor": ("term: Disk\ndefinition: &mut is a borrow.\n", "2:13 yaml-marker &mut"),
    "tag": ("term: Disk\ndefinition: !important wins.\n", "2:13 yaml-marker !important"),
    "folded list": ("term: Disk\ndefinition: >\n  Two kinds\n  - one\n  - two\n", "4:3 yaml-folding '|'"),
    "joined aliases": (BASE + "aliases:\n- one\n  - two\n", "4:3 yaml-folding one - two"),
    "key in the text": ("term: Disk\ndefinition: |\n  Text.\n  category: A\n", "4:3 yaml-folding line it up"),
    "comma in braces": (BASE + "fields: {Use: a, b}\n", "3:18 bad-value comma"),
    "dangling see": ("term: Disk\nsee: drive\n", "2:6 unknown-term drive"),
    "dangling contrast": (BASE + "contrast: [disc]\n", "3:12 unknown-term 'Disk'"),
    "see itself": ("term: Disk\nsee: a\n", "2:6 see-cycle a -> a"),
    "page": (BASE + "chapters: indx.md\n", "3:11 unknown-page 'index.md'"),
    "section": (BASE + "chapters: [index.md#welcom]\n", "3:12 unknown-section 'welcome'"),
    "link": ("term: Disk\ndefinition: A [b](gone.md).\n", "2:19 broken-link gone.md"),
    "maths": ("term: Disk\ndefinition: |\n  So\n  $\\nosuch x$.\n", "4:3 bad-maths \\nosuch"),
    "same id": ("- {term: A1, id: x, definition: d}\n- {term: B1, former_ids: x, definition: d}\n", "2:26 duplicate-id a.yml:1:18"),
    "same name": ("- {term: Page table, id: a, definition: d}\n- {term: page-table, id: b, definition: d}\n", "2:10 duplicate-name a.yml:1:10"),
    "same alias": ("- {term: Disk, definition: d}\n- {term: SSD, aliases: disk, definition: d}\n", "2:24 shared-name a.yml:1:10"),
}  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), FINDINGS.values(), ids=FINDINGS)
def test_one_mistake_gives_one_finding(site, text, expected):
    place, code, words = expected.split(" ", 2)
    [finding] = site.write("terms/a.yml", text).check()
    assert (f"{finding.line}:{finding.column}", finding.code) == (place, code)
    assert words in finding.message


def test_a_broken_file_is_not_reported_again_at_each_reference(site):
    site.write("terms/a.yml", "term: Disk\ndefinition: a: b\n").write("terms/b.yml", "term: B1\nsee: Disk\n")
    site.write("docs/index.md", "[[Disk]] and [[Other]]")
    assert [(f.file, f.code) for f in site.check()] == [
        ("docs/index.md", "undefined-reference"),
        ("terms/a.yml", "yaml-syntax"),
    ]


def test_file_shapes_and_values_as_typed(site):
    site.configure(WITH_DRAFTS)
    site.write(
        "terms/x/my-disk.yaml",
        "term: Disk  # a comment\ndefinition: Text.  # another\naliases: 007\nsee_also: [[null]]\n",
    )
    site.write(
        "terms/group.yml",
        "category: Odd\nterms:\n- {term: null, definition: no}\n- {term: 2026-01-01, status: draft}\n",
    )
    site.write(
        "terms/more.yml", "- &base {term: 1.10, definition: Same.}\n- {<<: *base, term: RAM (Random-access memory)}\n"
    )
    terms = site.build().published()
    assert {id: term["term"] for id, term in terms.items()} == {
        "my-disk": "Disk", "null": "null", "2026-01-01": "2026-01-01", "1-10": "1.10", "random-access-memory": "Random-access memory",
    }  # fmt: skip
    assert (terms["my-disk"]["aliases"], terms["null"]["definition"], terms["null"]["category"]) == (
        ["007"],
        "no",
        ["Odd"],
    )
    assert terms["random-access-memory"]["abbreviation"] == "RAM"


@pytest.mark.parametrize(
    ("term", "abbreviation"),
    [
        ("Evidence lower bound (ELBO)", "ELBO"), ("Extensible Markup Language (XML)", "XML"), ("Kubernetes (K8s)", "K8s"),
        ("IaaS (Infrastructure as a Service)", "IaaS"), ("Rotary position embedding (RoPE)", "RoPE"),
        ("World Wide Web Consortium (W3C)", "W3C"), ("Cross-site scripting (XSS)", "XSS"), ("Model (ML)", ""), ("Attention mechanism (AI)", ""), ("Kernel (operating system)", ""), ("do(X=x)", ""),
    ],
)  # fmt: skip
def test_abbreviation_or_qualifier(term, abbreviation):
    assert split_abbreviation(term)[1] == abbreviation


def test_slugs_are_readable_and_distinct():
    names = ["C", "C++", "C#", "A*", "Amdahl’s law", "🚧", "&&", "?"]
    assert list(map(slug, names)) == [
        "c",
        "c-plus-plus",
        "c-sharp",
        "a-star",
        "amdahls-law",
        "construction-sign",
        "and-and",
        "question-mark",
    ]


def test_errors_stop_the_build_and_warnings_stop_a_strict_one(site):
    site.write("terms/a.yml", "term: Disk\ndefinition: A <b2>.\n")
    assert [site.run(*args).returncode for args in (["check"], ["check", "--strict"], ["check", "--nope"])] == [0, 1, 2]
    assert [site.spawn("build", *strict, program="mkdocs").returncode for strict in ([], ["--strict"])] == [0, 1]
    failed = site.write("terms/b.yml", "term: B\n").spawn("build", program="mkdocs")
    assert failed.returncode == 1
    assert "terms/b.yml:1:7: error[missing-key]" in failed.stderr
    assert "Traceback" not in failed.stderr


def test_check_writes_json_and_no_site(site):
    done = site.write("terms/a.yml", "term: Disk\n").run("check", "--format", "json")
    assert list(json.loads(done.stdout)[0]) == ["file", "line", "column", "severity", "code", "message"]
    assert not site.output.exists()


@pytest.mark.parametrize(("options", "words"), [({"autolnk": "off"}, "'autolink'"), ({"missing": "no"}, "warn, error")])
def test_a_bad_option_is_explained(site, options, words):
    done = site.configure(options).run("check")
    assert done.returncode == 2
    assert words in done.stderr
