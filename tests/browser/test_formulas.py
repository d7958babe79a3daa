"""Nothing here depends on which fonts are installed."""

import pytest
from playwright.sync_api import expect
from support import Site

FORMULAS = {
    "log": r"$\log p(x)$",
    "box": r"$\boxed{x}$",
    "wide": "$$" + " = ".join(["x"] * 100) + "$$",
}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("formulas"))
    site.terms(*({"term": f"A {name}", "id": name, "definition": text} for name, text in FORMULAS.items())).build()
    return (site.output / "glossary/index.html").as_uri()


def test_a_function_stands_apart_from_its_argument(visit, address):
    name, argument = (visit(address).locator("#log + p mi").nth(n).bounding_box() for n in (0, 1))
    assert argument["x"] - (name["x"] + name["width"]) > 2


def test_a_box_is_drawn(visit, address):
    expect(visit(address).locator("menclose")).to_have_css("border-top-style", "solid")


def test_the_usual_maths_fonts_are_named(visit, address):
    fonts = visit(address).locator("math").first.evaluate("math => getComputedStyle(math).fontFamily")
    assert all(font in fonts for font in ("Latin Modern Math", "STIX Two Math", "Cambria Math"))


def test_a_formula_wider_than_a_phone_scrolls_by_keys(visit, address):
    page = visit(address, viewport={"width": 360, "height": 640})
    formula = page.locator(".glossgen-math-block")
    expect(formula).to_have_attribute("tabindex", "0")
    formula.press("ArrowRight")
    page.wait_for_function("document.querySelector('.glossgen-math-block').scrollLeft > 0")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
