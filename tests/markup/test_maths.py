import re

import pytest
from support import DATA, Site

SHEET = dict(pair.splitlines() for pair in (DATA / "formulas.txt").read_text("utf-8").strip().split("\n\n")[1:])
INVISIBLE = re.compile("[\\s\u2061-\u2064\ufe00\ufe01]")


def drawn(math):
    return INVISIBLE.sub("", math.get_text())


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("sheet"))
    for number, latex in enumerate(SHEET):
        site.write(f"terms/f{number}.yml", f"term: Formula {number}\ndefinition: |\n  $${latex}$$\n")
    return {math["alttext"]: math for math in site.build().page("glossary").select("math")}


def test_every_formula_of_the_sheet_has_its_own_letters_and_signs(sheet):
    assert len(SHEET) >= 60
    assert {latex: drawn(math) for latex, math in sheet.items()} == SHEET


def test_only_what_browsers_know_is_left_to_an_attribute(sheet):
    assert {tag["mathvariant"] for math in sheet.values() for tag in math.select("[mathvariant]")} == {"normal"}


@pytest.mark.parametrize(
    ("start", "selector", "text"),
    [
        (r"\textbf{loss}", "mtext b", "loss"),
        (r"\int_0^\infty", "mi[mathvariant=normal]", "d"),
        (r"\operatorname*", "munder > :last-child", "w"),
        (r"\boxed", "menclose[notation=box]", "E=mc2"),
        (r"\bar x", "menclose[notation=top]", "x+y"),
        (r"\begin{array}", "mtd[style*=border-top]", "c"),
        (r"f(x) = 1", "msub", "yi"),
        (r"a = b \\", "mtr + mtr", "c=d+e"),
    ],
)
def test_structure(sheet, start, selector, text):
    [math] = [math for latex, math in sheet.items() if latex.startswith(start)]
    assert drawn(math.select_one(selector)) == text


def test_text_keeps_its_spaces_and_may_hold_a_formula_between_single_dollars(site):
    site.terms({"term": "Disk", "definition": r"So $\text{50\% of $x$ & y}$ costs $5."}).build()
    [math] = site.page("glossary").select("math")
    assert math.get_text().replace("\xa0", " ") == "50% of x & y"


@pytest.mark.parametrize(
    ("latex", "reason"),
    [
        (r"\nosuch x", r"\nosuch"),
        (r"\frac{a}{b", "braces"),
        (r"\left( x", r"\right"),
        (r"x^a^b", "duplicate"),
        (r"\def\a{x}\a", "macro"),
        (r"\eqref{a}", "references"),
        ("x^{" * 200 + "}" * 200, "100 levels"),
        ("x" * 5001, "5,000"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_drawn_rightly_is_reported(site, latex, reason):
    [finding] = site.terms({"term": "Disk", "definition": f"${latex}$"}).check()
    assert finding.code == "bad-maths"
    assert reason in finding.message


@pytest.mark.parametrize("command", ["pmatrix", "matrix", "cases"])
def test_plain_texs_tables_are_drawn(site, command):
    site.terms({"term": "Grid", "definition": f"$\\{command}{{a & b \\cr c & d}}$"}).build()
    assert [len(row.select("mtd")) for row in site.page("glossary").select("mtr")] == [2, 2]
