"""Chapters that are Jupyter notebooks."""

import json
from contextlib import chdir

import pytest
from notebooks import ZENSICAL_HAS_NOTEBOOKS, notebook
from support import text_of

each_engine = pytest.mark.parametrize("engine", ["mkdocs", "properdocs", *["zensical"] * ZENSICAL_HAS_NOTEBOOKS])

OUTPUTS = [
    {"output_type": "display_data", "metadata": {}, "data": {"text/markdown": "## Out\n\nA kiln, [[Shown]]."}},
    {"output_type": "display_data", "metadata": {}, "data": {"text/html": "<p>A register, [[Register]].</p>"}},
    {"output_type": "stream", "name": "stdout", "text": "register [[Printed]]"},
]
CODE = {"cell_type": "code", "execution_count": 1, "source": "x[[Nope]]  # a kiln [[reg]]", "outputs": OUTPUTS}


def with_jupyter(site, options=None, **settings):
    return site.configure(plugins=["search", {"glossgen": options or {}}, "mkdocs-jupyter"], **settings)


@pytest.fixture
def site(site):
    with chdir(site.root):  # mkdocs-jupyter keeps its cache in the current folder
        yield with_jupyter(site).terms({"term": "Register", "id": "reg"}, "Kiln")


@each_engine
def test_references_and_names_link_in_markdown_cells_alone(site, engine):
    cells = ["# Parts\n\nA [[Register]].", CODE, "## Heat\n\nA kiln holds no [[reg|*fast* `store`]]."]
    site.write("docs/part/n.ipynb", notebook(*cells)).write("docs/index.md", "[[part/n#heat]], [[part/n.ipynb]]")
    site.build_on(engine, "--strict")
    assert site.links("part/n") == ["Register -> reg", "kiln -> kiln", "fast store -> reg"]
    assert "[[Shown]]" in text_of(site.page("part/n"))
    assert [(use["page"], use["section"]) for use in site.published()["kiln"]["used_in"]] == [("part/n.ipynb", "heat")]
    assert "Heat, Parts" in text_of(site.page())
    assert "Heat¶" not in site.page("glossary").text
    assert "glossgen-start" not in site.read("site/part/n/index.html")
    assert site.dead_links() == []


def test_what_is_no_reference_stays_as_it_is(site):
    typed = [
        "`[[Kiln]]`",
        "$[[a]]$",
        "x[[i]]",
        "[[1, 2]]",
        r"\[[Register]]",
        r"\[\[Other\]\]",
        "[[!kiln]]",
        "[[a",
        "b]]",
    ]
    maths = r"\begin{equation} kiln [[b]] \end{equation}"
    site.write("docs/n.ipynb", notebook("# N", "\n\n".join([*typed, maths, "*c [[d* e]]", "[[Register]]"]))).build()
    assert site.links("n") == ["Register -> reg"] * 2  # the escaped one is plain text, and so links by its name
    shown = "[[Kiln]] $[[a]]$ x[[i]] [[1, 2]] [[Register]] [[Other]] kiln [[a b]]"
    assert f"{shown} {maths} c [[d e]] Register" in text_of(site.page("n"))


def test_references_in_headings_and_tables(site):
    site.write(
        "docs/n.ipynb", notebook("# The [[reg]]\n\n## A [[Kiln|stove]]\n\n| a |\n|-|\n| [[reg\\|cell]] |")
    ).build()
    assert site.links("n") == ["Register -> reg", "stove -> kiln", "cell -> reg"]
    assert site.soup("n").title.text == "The Register - Test"
    assert text_of(site.soup("n").select_one(".md-sidebar--secondary a")) == "A stove"


@pytest.mark.parametrize("layout", [{}, {"indent": None}, {"ensure_ascii": False}])
def test_a_finding_points_into_the_file(site, layout):
    text = notebook("# N", CODE, 'First.\n\nA "café" 🙂 has a [[Nope]].\nAnd [[gone.ipynb]].', **layout)
    findings = site.write("docs/n.ipynb", text).check()
    lines = text.split("\n")
    assert [(each.file, lines[each.line - 1][each.column - 1 :][:9]) for each in findings] == [
        ("docs/n.ipynb", "[[Nope]]."),
        ("docs/n.ipynb", "[[gone.ip"),
    ]
    assert "No page is called" in findings[1].message
    [wanted] = json.loads(site.run("missing", "--format", "json").stdout)
    assert 'A "café" 🙂 has a [[Nope]].' in wanted["places"][0].values()


@each_engine
def test_an_undefined_reference_fails_a_strict_build(site, engine):
    done = site.write("docs/n.ipynb", notebook("# N\n\n[[Nope]]")).spawn("build", "--strict", "--engine", engine)
    assert done.returncode == 1
    assert "docs/n.ipynb:9:6: warning[undefined-reference]" in done.stderr


KERNEL = "---\njupyter: {kernelspec: {name: python3, language: python, display_name: Python}}\n---\n"
JUPYTEXT = {
    "docs/n.py": "# %% [markdown]\n# # N\n#\n#\n#\n# A kiln and a [[Nope]].\n\n# %%\nregister = [[Nope]]\n",
    "docs/n.md": f"{KERNEL}# N\n\nSo, kiln and a [[Nope]].\n\n```python\nregister = [[Nope]]\n```\n",
}


@pytest.mark.parametrize("file", JUPYTEXT)
def test_jupytext(site, file):
    site.write(file, JUPYTEXT[file])
    assert [(each.file, each.line, each.column) for each in site.check()] == [(file, 6, 16)]
    assert site.build(strict=False).links("n") == ["kiln -> kiln"]


@each_engine
def test_key_terms_leave_links_to_a_notebook_valid(site, engine):
    with_jupyter(site, {"key_terms": True}, validation={"anchors": "warn"})
    site.terms({"term": "Kiln", "chapters": "n.ipynb#heat"}).write("docs/index.md", "[Heat](n.ipynb#heat)")
    site.write("docs/n.ipynb", notebook("# N\n\n## Heat\n\nA **kiln** is an oven.")).build_on(engine, "--strict")
    assert "Kiln" in text_of(site.page("n").select_one(".glossgen-key-terms"))


def test_rename_edits_markdown_cells_and_no_other_byte(site):
    site.write("docs/n.ipynb", notebook('# N\n\nA "é" [[reg|store]].\n[[reg]]', CODE))
    assert site.run("rename", "reg", "store").returncode == 0
    assert site.read("docs/n.ipynb") == notebook('# N\n\nA "é" [[store|store]].\n[[store]]', CODE)


def test_a_shared_term_counts_as_used_in_a_notebook(site):
    with_jupyter(site, {"terms_dir": [{"path": "shared", "only_used": True}, "terms"]})
    site.write_yaml("shared/all.yml", [{"term": name, "definition": "Filler."} for name in ("Glaze", "Printed")])
    site.write("docs/n.ipynb", notebook("# N\n\nA [[Glaze]].", CODE)).build()
    assert set(site.published()) == {"glaze", "kiln", "reg"}
