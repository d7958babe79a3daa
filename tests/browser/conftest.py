import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright
from support import Site, own_site, program

expect.set_options(timeout=20_000)

TERMS = [
    {"term": "Key-value cache", "id": "kv", "abbreviation": "KV cache", "category": "Memory", "chapters": "part/one.md#sizes",
     "definition": "Keeps $2n$ vectors in `float16` for each [[Token]]. See [the start](index.md).\n\nIt is evicted."},
    {"term": "Token", "definition": "A piece of text.", "category": "Text"},
    {"term": "Cache", "definition": "A fast store.", "category": "Memory"},
    {"term": "Décodeur", "definition": "It reads a cache."},
    {"term": "Attention store", "see": "kv"},
]  # fmt: skip
CHAPTER = "# One\n\n## Sizes\n\nThe KV cache is an attention store.\n\n| a | b |\n|-|-|\n| some long text here | [[Token]] |\n"
MATERIAL = {"name": "material", "font": False}
SETUPS = {
    "material": {},
    "instant": {"theme": MATERIAL | {"features": ["navigation.instant", "search.suggest"]}},
    "zensical": {},
    "zensical-instant": {"theme": MATERIAL | {"features": ["navigation.instant"]}},
    "file": {"use_directory_urls": False},
    "file-mkdocs": {"use_directory_urls": False, "theme": {"name": "mkdocs", "highlightjs": False}},
    "mkdocs": {"theme": {"name": "mkdocs", "highlightjs": False}},
    "readthedocs": {"theme": {"name": "readthedocs", "highlightjs": False}},
}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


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

    def __init__(self, folder, port):
        self.folder, self._port = folder, port

    def address_of(self, site):
        return f"http://127.0.0.1:{self._port}/{site.root.name}/site/"


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield Served(folder, server.server_port)
    server.shutdown()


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
    filler = [f"{letter}ord {n}" for letter in "LW" for n in range(260)] if name == "split" else []
    site = Site(served.folder / name)
    site.configure(site_url=served.address_of(site), **SETUPS.get(name, {})).terms(*TERMS, *filler)
    return site.write("docs/index.md", "# Home\n\nA cache. Read [on](part/one.md).").write("docs/part/one.md", CHAPTER)


@pytest.fixture(scope="session")
def browser():
    path = program(
        "chromium", "chromium-browser", "google-chrome", how="Install it, as with 'apt-get install chromium'."
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a page, and fails the test on a script error or a request to another host."""
    problems, contexts = [], []

    def refuse(route):
        problems.append(route.request.url)
        route.abort()

    def visit(url, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.route(lambda address: not address.startswith(("http://127.0.0.1:", "file:")), refuse)
        page.on("pageerror", lambda error: "glossgen" in (error.stack or "") and problems.append(error.stack))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert problems == []
