"""Where the reader goes: through every kind of page that the site has, and back."""

import re

from walking.controls import find_link, link_to, open_language_menu, search
from walking.hosting import hosted
from walking.published import PublishedGlossary
from walking.reader import DESKTOP, PHONE, Reader

_OWN_PAGE = r"(/|\.html|/index\.html)$"


def walk(browser, site_folder, *, on_phone):
    """Gives the reader, with their steps and the faults that they met."""
    device = PHONE if on_phone else DESKTOP
    glossary = PublishedGlossary(site_folder)
    with hosted(site_folder, glossary.site_url) as base, browser.new_context(**device) as context:
        reader = Reader(context, base, on_phone=on_phone)
        _Route(reader, glossary).follow()
        return reader


class _Route:
    def __init__(self, reader, glossary):
        self.reader = reader
        self.page = reader.page
        self.glossary = glossary
        self.entry = glossary.richest_entry
        self.folder = re.escape(f"/{glossary.path}")

    def follow(self):
        with self.reader.trying():
            self.search_from_home()
        for leg in (self.chapter, self.path, self.term_page, self.language, self.views):
            with self.reader.trying():
                self._be_at_the_entry()
                leg()

    def search_from_home(self):
        self.reader.open("home", self.reader.base + self.glossary.home)
        entries = self.glossary.entries_of_the_longest_page
        self._look_up("search result", entries[0])
        self._look_up("search result on the same page", entries[-1])
        self._look_up("entry", self.entry)

    def chapter(self):
        if not self.entry.chapter:
            return
        reader = self.reader
        with reader.and_back():
            reader.follow("chapter", link_to(self._entry_on_the_page(), self.entry.chapter), to_the_term=True)
            self._popover()
            key_terms = reader.content.locator("aside.glossgen-key-terms")
            if key_terms.count():
                with reader.and_back():
                    reader.follow("key term", link_to(key_terms, self.folder))

    def path(self):
        reader = self.reader
        link = find_link(self._entry_on_the_page(), f"{self.folder}/path")
        if not link:
            return
        with reader.and_back():
            reader.follow("path", link, to_an_element=False)
            steps = reader.content.locator(".glossgen-way")
            reader.look_at("path: steps", steps, within=".glossgen-paths")
            if section := find_link(steps, rf"^(?!.*{self.folder}/)"):
                with reader.and_back():
                    reader.follow("path: section", section)
                steps.wait_for()
            with reader.and_back():
                reader.follow("path: another", link_to(steps, f"{self.folder}/path"), to_an_element=False)
            reader.press(steps.get_by_role("checkbox").first)
            reader.look_at("path: known", steps.locator(".glossgen-known"), within=".glossgen-paths .glossgen-way")
            with reader.and_back():
                reader.follow("path: chooser", reader.content.locator(".glossgen-another a"))
                reader.look_at("path: chooser", reader.content.get_by_role("searchbox"), within=".glossgen-body")

    def term_page(self):
        if not self.glossary.has_term_pages:
            return
        reader = self.reader
        with reader.and_back():
            reader.follow("term page", link_to(self._entry_on_the_page(), f"{self.folder}/terms/"))
            another_term_page = rf"^(?!{re.escape(self.page.url)}).*{self.folder}/terms/"
            if neighbour := find_link(reader.content, another_term_page):
                with reader.and_back():
                    reader.follow("neighbour", neighbour)

    def language(self):
        if link := open_language_menu(self.reader):
            other_glossary = f"/{link.get_attribute('hreflang')}{self.folder}/"
            with self.reader.and_back():
                self.reader.travel("language switch", link, to=other_glossary, target=self.entry.anchor)

    def views(self):
        reader = self.reader
        self._view("A to Z", "")
        self._filter("filter", f"#{re.escape(self.entry.anchor)}$")
        self._view("concepts", "/concepts")
        self._filter("concept filter", self.entry.chapter or self.folder)
        self._view("chapters", "/chapters")
        if self.glossary.has_categories:
            self._view("categories", "/categories")
        if self.glossary.has_form:
            with reader.and_back():
                self._form()

    def _look_up(self, step, entry):
        search(self.reader, entry.name)
        result = self.page.locator(f".glossgen-hits a[href$='#{entry.anchor}']")
        self.reader.look_at("search box", result, within=".glossgen-hits")
        self.reader.follow(step, result)

    def _be_at_the_entry(self):
        """Only a fault leaves the reader somewhere else."""
        address = self.reader.base + self.entry.page
        if self.page.url.partition("#")[0] != address:
            self.reader.open("entry", f"{address}#{self.entry.anchor}")

    def _entry_on_the_page(self):
        return self.page.locator(f"[id='{self.entry.anchor}']").locator("..")

    def _popover(self):
        reader = self.reader
        term = reader.content.locator("a.glossgen-term").filter(visible=True).first
        if not term.count():
            return
        term.scroll_into_view_if_needed()
        reader.rest()
        term.tap() if reader.on_phone else term.hover()
        popover = self.page.locator(":popover-open")
        reader.look_at("popover", popover.get_by_role("link").last, within=".glossgen-popover")
        with reader.and_back():
            reader.follow("full entry", popover.get_by_role("link").last)

    def _view(self, name, path):
        """A split view goes on to one of its parts, and any other to a letter further down."""
        reader = self.reader
        tabs = reader.content.locator("nav").first
        reader.follow(name, link_to(tabs, self.folder + path + _OWN_PAGE))
        bar = reader.content.locator("nav.glossgen-letters")
        if bar.count():
            link = bar.get_by_role("link").last
            is_a_part = "#" not in link.get_attribute("href")
            reader.follow(f"{name}: {'part' if is_a_part else 'letter'}", link)

    def _filter(self, step, wanted):
        reader = self.reader
        reader.content.get_by_role("searchbox").fill(self.entry.name)
        results = reader.content.locator(".glossgen-results")
        first_link = results.get_by_role("link").first
        reader.look_at(step, first_link, within=".glossgen-results")
        with reader.and_back():
            reader.follow(f"{step} result", link_to(results, wanted), forwarded=True, to_the_term=True)
        first_link.wait_for()

    def _form(self):
        reader = self.reader
        reader.follow("form", link_to(reader.content, f"{self.folder}/propose"))
        form = reader.content.locator("form")
        form.locator("[name=term]").fill(self.entry.name)
        warning = form.get_by_role("status").filter(has_text=self.entry.name).first
        reader.look_at("form: warning", warning, within=".glossgen-propose output")
