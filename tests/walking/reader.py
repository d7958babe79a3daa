"""Someone who clicks through a site, and notes what is wrong on each page."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Error as BrowserError
from playwright.sync_api import TimeoutError as GaveUp

from walking.accessibility import OURS, serious_violations
from walking.browsers import new_page
from walking.hosting import THEMES_OWN_REQUESTS

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# It only ends a hang, and measures nothing.
_PATIENCE_IN_MILLISECONDS = 20_000
_LEFT_THE_PAGE = "net::ERR_ABORTED"


@dataclass(frozen=True)
class Fault:
    step: str
    address: str
    what: str

    def __str__(self):
        return f"{self.step}, at {self.address}: {self.what}"


class Reader:
    """After a fault it goes on, so that one walk reports them all."""

    def __init__(self, context, base, *, on_phone):
        self.base = base
        self.on_phone = on_phone
        self.faults = []
        self.steps = []
        self.page_loads = 0
        self._step = ""
        self._audited = set()
        self._departures = []
        context.set_default_timeout(_PATIENCE_IN_MILLISECONDS)
        context.add_init_script(path=Path(__file__).with_name("watch.js"))
        self.page = new_page(context, has_touch=on_phone)
        self.page.on("load", self._count_load)
        self.page.on("pageerror", self._check_error)
        self.page.on("console", self._check_message)
        self.page.on("requestfailed", self._check_failure)
        self.page.on("response", self._check_response)

    @property
    def content(self):
        """The page without the theme's header and menus."""
        return self.page.locator(".md-content, [role=main]").first

    def note(self, what):
        """Each fault is noted once, at the step that first met it."""
        if all(fault.what != what for fault in self.faults):
            self.faults.append(Fault(self._step, unquote(self.page.url.removeprefix(self.base)) or "home", what))

    def open(self, step, address):
        self._step = step
        self.page.goto(address)
        self._arrive(_exactly(address), target=_anchor_of(address))

    def press(self, control):
        control.tap() if self.on_phone else control.click()

    def follow(self, step, link, *, forwarded=False, to_an_element=True, to_the_term=False):
        """A `forwarded` link may end on a part of the page that it names. A path's anchor names no element."""
        self._step = step
        address = link.evaluate("link => link.href")
        self._unfold(link)
        if self.on_phone and link.evaluate("link => link.matches('.glossgen-term')"):
            self.press(link)  # the first tap only opens its popover
            self.page.locator(":popover-open").wait_for()
        self.press(link)
        target = _anchor_of(address) if to_an_element else ""
        self._arrive(_with_parts(address) if forwarded else _exactly(address), target=target, showsTheTerm=to_the_term)
        self._note_departure()

    def travel(self, step, control, *, to, target):
        """Press a control whose destination the script decides. `to` is a pattern for the path."""
        self._step = step
        self.press(control)
        self._arrive(to, target=target)
        self._note_departure()

    @contextmanager
    def and_back(self):
        """Whatever one link the block follows, Back must lead to the same spot here, with the same folds open."""
        address = self.page.url
        earlier = len(self._departures)
        yield
        self._step = f"back to {unquote(address.removeprefix(self.base)) or 'home'}"
        self.page.evaluate("history.back()")
        self._arrive(_exactly(address), place=self._departures[earlier])

    def look_at(self, step, shown, *, within):
        """Check something that appears with no change of page."""
        self._step = step
        shown.wait_for()
        self.rest()
        self._inspect(within)

    def rest(self):
        self.page.evaluate("walk.startWaiting()")
        self.page.wait_for_function("walk.isAtRest()")

    @contextmanager
    def trying(self):
        """A link that cannot be found or pressed is a fault too, which ends the block."""
        try:
            yield
        except BrowserError as error:
            self.note("could not go on: " + " ".join(error.message.split())[:600])

    def _unfold(self, link):
        for summary in link.locator("xpath=ancestor::details[not(@open)]/summary").all():
            self.press(summary)

    def _note_departure(self):
        self._departures.append(self.page.evaluate("walk.departure()"))

    def _arrive(self, address, **wanted):
        wanted["address"] = address
        try:
            self.page.wait_for_function("wanted => walk.hasArrived(wanted)", arg=wanted)
        except GaveUp:
            fault = self.page.evaluate("wanted => walk.arrivalFault(wanted)", wanted)
            self.note(fault or "the page never came to rest")
            if "did not change" in fault:
                self.page.reload()
        self._inspect(OURS)

    def _inspect(self, within):
        self.steps.append(self._step)
        for blemish in self.page.evaluate("walk.blemishes()"):
            self.note(blemish)
        subject = (urlsplit(self.page.url).path, within)
        if subject not in self._audited:
            self._audited.add(subject)
            for found in serious_violations(self.page, within):
                self.note("axe finds {id} in {html}: {why}".format_map(found))

    def _count_load(self, _):
        self.page_loads += 1

    def _check_error(self, error):
        # The search plugin copies any `?q=` into a box that readthedocs has only on its search page.
        is_the_search_plugins = "initSearch" in (error.stack or "")
        if not is_the_search_plugins:
            self.note(f"a script failed: {error.message}")

    def _check_message(self, message):
        is_about_a_request = message.text.startswith("Failed to load resource")  # which is noted with its address
        if message.type == "error" and not is_about_a_request:
            self.note(f"a console error: {message.text}")

    def _check_failure(self, request):
        if request.failure != _LEFT_THE_PAGE and not request.url.startswith(THEMES_OWN_REQUESTS):
            self.note(f"a request failed: {request.url} ({request.failure})")

    def _check_response(self, response):
        is_materials_guess = response.url.endswith("/sitemap.xml")  # it looks for one under each language's link
        if response.status >= 400 and not is_materials_guess:
            self.note(f"a request failed: {response.url} ({response.status})")


def _anchor_of(address):
    return unquote(urlsplit(address).fragment).partition(":~:")[0]


def _path_of(address):
    return re.escape(unquote(urlsplit(address).path).removesuffix("index.html"))


def _exactly(address):
    return rf"^{_path_of(address)}(index\.html)?$"


def _with_parts(address):
    return "^" + _path_of(address).removesuffix(r"\.html")
