from functools import cache, partial

import pytest
from playwright.sync_api import expect, sync_playwright
from support import Site, own_site, program
from tabs import SpareTabs, Tab
from walking.browsers import CHROMIUM_FLAGS, CHROMIUM_NAMES, FIREFOX_FLAGS, FIREFOX_PREFERENCES
from walking.hosting import QuietHandler, running

expect.set_options(timeout=20_000)

TERMS = [
    {"term": "Key-value cache", "id": "kv", "abbreviation": "KV cache", "category": "Memory", "chapters": "part/one.md#sizes",
     "definition": "Keeps $2n$ vectors in `float16` for each [[Token]]. See [the start](index.md).\n\nIt is evicted."},
    {"term": "Token", "definition": "A piece of text.", "category": "Text", "translations": {"ar": {"term": "رمز"}}},
    {"term": "Cache", "definition": "A fast store.", "category": "Memory"},
    {"term": "Décodeur", "definition": "It reads a cache."},
    {"term": "Attention store", "see": "kv"},
]  # fmt: skip
CHAPTER = "# One\n\n## Sizes\n\nThe KV cache is an attention store.\n\n| a | b |\n|-|-|\n| some long text here | [[Token]] |\n"
MATERIAL = {"name": "material", "font": False}
INSTANT = {"theme": MATERIAL | {"features": ["navigation.instant", "search.suggest"]}}
LANGUAGES = [{"locale": "en", "name": "English", "default": True}, {"locale": "ar", "name": "العربية"}]
# A setup's name is a list of these and of the words that `small_site` knows, with hyphens.
SETTINGS = {
    "instant": INSTANT,
    "tracking": {"theme": MATERIAL | {"features": ["navigation.instant", "navigation.tracking"]}},
    "dark": {"theme": MATERIAL | {"palette": {"scheme": "slate"}}},
    "file": {"use_directory_urls": False},
    "mkdocs": {"theme": {"name": "mkdocs", "highlightjs": False}},
    "readthedocs": {"theme": {"name": "readthedocs", "highlightjs": False}},
    "github": {"repo_url": "https://github.com/o/r", "edit_uri": "edit/main/docs/"},
    "gitlab": {"repo_url": "https://gitlab.com/o/r", "edit_uri": "-/edit/main/docs/"},
    "languages": {"plugins": ["search", "glossgen", {"i18n": {"languages": LANGUAGES}}]},
}
COLUMNS = [f"Column {number}" for number in range(1, 7)]
WIDE = {"term": "Wide", "category": "Wide", "status": "deprecated", "definition": f"It is ${'+'.join('abcdefghijklmnopqrstuvwxyz')}$.",
        "fields": dict.fromkeys(COLUMNS, "Incomprehensibly long-winded words")}  # fmt: skip


class Published:
    """A built site and its address, which always has a sub-path."""

    def __init__(self, site, base, flat=False):
        self.site, self.base, self.flat = site, base, flat

    def url(self, page=""):
        if self.flat:
            return self.base + {"": "index", "glossary": "glossary/index"}.get(page, page) + ".html"
        return self.base + (page and page + "/")


class Served:
    """A folder on a server of our own."""

    def __init__(self, folder, origin):
        self.folder = folder
        self._origin = origin
        self.blank_page = f"{origin}/blank.html"
        (folder / "blank.html").write_text('<!doctype html><link rel="icon" href="data:,">')

    def address_of(self, site):
        return f"{self._origin}/{site.root.name}/site/"


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    with running(partial(QuietHandler, directory=folder)) as origin:
        yield Served(folder, origin)


@pytest.fixture(scope="session")
def publish(served):
    @cache
    def publish(name):
        site = own_site(served.folder / name) if name == "own" else small_site(served, name)
        site.build_on("zensical", "--strict") if "zensical" in name else site.build()
        if "file" in name:
            return Published(site, site.output.as_uri() + "/", flat=True)
        return Published(site, served.address_of(site))

    return publish


def small_site(served, name):
    site = Site(served.folder / name)
    words = name.split("-")
    settings = {key: value for word in words for key, value in SETTINGS.get(word, {}).items()}
    home = "# Home\n\nA cache. Read [on](part/one.md)."
    terms = list(TERMS)
    if "split" in words:
        terms += [f"{letter}ord {n}" for letter in "LW" for n in range(260)]
        terms[-1] = {"term": terms[-1], "former_ids": ["last-word"]}
        home += f'\n\n<a class="old" href="{served.address_of(site)}glossary/#lord-200">an old link</a>'
    if "long" in words:
        terms += [f"{letter}ord {n}" for letter in "LW" for n in range(50)]
        site.write("docs/glossary/index.md", "# Glossary\n\n" + "An introduction.\n\n" * 30)
        home += "\n\n" + "More text.\n\n" * 60
    if "languages" in words:
        terms.append("+1")
    if "wide" in words:
        terms.append(WIDE)
        site.write_yaml("terms/_categories.yml", [{"category": "Wide", "columns": COLUMNS}])
    site.configure(site_url=served.address_of(site), **settings).terms(*terms)
    return site.write("docs/index.md", home).write("docs/part/one.md", CHAPTER)


@pytest.fixture(scope="session")
def launch():
    with sync_playwright() as playwright:

        @cache
        def launch(name):
            if name == "firefox":
                path = program("firefox-esr", "firefox", how="Install it, as with 'apt-get install firefox-esr'.")
                return playwright.firefox.launch(
                    channel="moz-firefox",
                    executable_path=path,
                    args=FIREFOX_FLAGS,
                    firefox_user_prefs=FIREFOX_PREFERENCES,
                )
            path = program(*CHROMIUM_NAMES, how="Install it, as with 'apt-get install chromium'.")
            return playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)

        yield launch


@pytest.fixture
def browser(request, launch):
    """Chromium, unless the test is parametrised with others."""
    return launch(getattr(request, "param", "chromium"))


@pytest.fixture(scope="session")
def spare_tabs(served):
    return SpareTabs(served.blank_page)


@pytest.fixture
def visit_alone(browser):
    """Opens a page in a new context, and fails the test on a script error or a request to another host."""
    tabs = []

    def visit_alone(url, **options):
        tabs.append(Tab(browser, options))
        tabs[-1].page.goto(url)
        return tabs[-1].page

    yield visit_alone
    for tab in tabs:
        tab.close()
    assert [problem for tab in tabs for problem in tab.problems] == []


@pytest.fixture
def visit(browser, spare_tabs, visit_alone):
    """The same in a tab that is wiped and used again, where that can be done."""
    tabs = []

    def visit(url, **options):
        # Playwright loses track of Firefox's navigations, and a file's storage is not on the blank page's origin.
        if browser.browser_type.name == "firefox" or url.startswith("file:"):
            return visit_alone(url, **options)
        tabs.append(spare_tabs.take(browser, options))
        tabs[-1].page.goto(url)
        return tabs[-1].page

    yield visit
    for tab in tabs:
        spare_tabs.give_back(tab)
    assert [problem for tab in tabs for problem in tab.problems] == []
