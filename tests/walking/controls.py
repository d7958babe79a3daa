"""Finds a page's links by their addresses, and works each theme's own controls."""

from playwright.sync_api import Error as BrowserError

_FIRST_LINK = """(scope, pattern) => {
  const isShown = (link) => (link.closest("details:not([open])") ?? link).checkVisibility();
  const leadsThere = (link) => new RegExp(pattern).test(decodeURI(link.href));
  return [...scope.querySelectorAll("a[href]")].findIndex((link) => leadsThere(link) && isShown(link));
}"""


def find_link(scope, pattern):
    """The first one whose full address matches, if any does. It may be inside a closed fold."""
    position = scope.evaluate(_FIRST_LINK, pattern)
    return scope.locator("a[href]").nth(position) if position >= 0 else None


def link_to(scope, pattern):
    if link := find_link(scope, pattern):
        return link
    raise BrowserError(f"no link leads to {pattern}")


def search(reader, text):
    page = reader.page
    if page.locator(".wy-nav-side").count():
        _search_on_readthedocs(reader, text)
        return
    if page.locator("[id$=_search_modal]").count():
        _wait_for_bootstrap(page)
        _open_menu(reader, ".navbar.fixed-top .navbar-toggler[aria-expanded=false]")
        _wait_for_bootstrap(page)
        reader.press(page.locator("a[data-bs-target$=_search_modal]"))
    else:
        openers = page.locator(".md-header__button[for=__search], .md-search__button, .md-search__input")
        reader.press(openers.filter(visible=True).first)
    reader.rest()
    page.locator(".md-search__input, dialog input, [id$=-search-query]").fill(text)


def _wait_for_bootstrap(page):
    """It ignores a click on a dialog or menu that is still closing or opening."""
    page.wait_for_function("!document.querySelector('.modal-backdrop, .collapsing')")


def _search_on_readthedocs(reader, text):
    """Its results have a page of their own."""
    _open_menu(reader, ".wy-nav-top [data-toggle]")
    box = reader.page.locator("#rtd-search-form input")
    box.fill(text)
    box.press("Enter")
    reader.page.wait_for_url("**/search.html?*")


def _open_menu(reader, selector):
    """A phone has it behind a button."""
    button = reader.page.locator(selector)
    if button.is_visible():
        reader.press(button)


def open_language_menu(reader):
    """Gives the link to another language. Only Material has the menu."""
    page = reader.page
    language = page.locator("html").get_attribute("lang")
    link = page.locator(f"header a[hreflang]:not([hreflang='{language}'])").first
    if not link.count():
        return None
    button = page.locator("header .md-select > button")
    button.tap() if reader.on_phone else button.hover()
    return link
