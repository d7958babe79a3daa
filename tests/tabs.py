"""Pages for the browser tests. Each notes a script error of ours, and a request to another host."""

import re
from collections import defaultdict

import pytest
from walking.browsers import new_page
from walking.hosting import THEMES_OWN_REQUESTS

# Waits until animations have ended and scroll events have been sent.
STILLNESS = """async () => {
  const moving = () => document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < Infinity);
  do {
    await Promise.allSettled(moving().map((each) => each.finished));
    await new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)));
  } while (moving().some((each) => each.playState === "running"));
}"""
_ANOTHER_HOST = re.compile(r"^(?!http://127\.0\.0\.1:|file:|blob:|data:)")
_LASTING_CHANGES = (
    *("add_init_script", "emulate_media", "expose_binding", "expose_function", "on", "route"),
    *("set_extra_http_headers", "set_viewport_size"),
)


class Tab:
    """A page in a context of its own."""

    def __init__(self, browser, options):
        self.options = options
        self.problems = []
        self.page = new_page(browser.new_context(**options), has_touch=options.get("has_touch", False))
        self.page.on("pageerror", self._check_error)
        self._watch_requests()

    def close(self):
        self.page.context.close()

    def _watch_requests(self):
        self.page.route(_ANOTHER_HOST, self._refuse)

    def _refuse(self, route):
        self._check_request(route.request)
        route.abort()

    def _check_request(self, request):
        if _ANOTHER_HOST.match(request.url) and not request.url.startswith(THEMES_OWN_REQUESTS):
            self.problems.append(request.url)

    def _check_error(self, error):
        if "glossgen" in (error.stack or ""):
            self.problems.append(error.stack)


class SharedTab(Tab):
    """A tab of Chromium's that serves test after test, since a new one costs as much as a short test does."""

    def __init__(self, browser, options):
        super().__init__(browser, options)
        for method in _LASTING_CHANGES:
            setattr(self.page, method, _refuse_a_lasting_change)
        self.page.clock.install = _refuse_a_lasting_change

    def wipe(self, blank_page):
        """Leaves only the browser's cache. The blank page must be on the sites' origin, whose storage it clears."""
        self.page.goto(blank_page)
        self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self.page.mouse.move(0, 0)

    def _watch_requests(self):
        """Chromium's flags refuse other hosts. A route would turn its cache off."""
        self.page.on("request", self._check_request)


class SpareTabs:
    def __init__(self, blank_page):
        self._blank_page = blank_page
        self._by_options = defaultdict(list)

    def take(self, browser, options):
        spare = self._by_options[repr(options)]
        return spare.pop() if spare else SharedTab(browser, options)

    def give_back(self, tab):
        tab.wipe(self._blank_page)
        if tab.problems:
            tab.close()
        else:
            self._by_options[repr(tab.options)].append(tab)


def _refuse_a_lasting_change(*args, **options):
    pytest.fail("Later tests get this tab too. Open the page with `visit_alone`.")
