"""Browsers that spend little on anything but the page. Chromium can reach no other host than ours."""

import shutil

CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Chromium would draw its address bar's suggestions, unseen, for each new context: a third of a short test's work.
_UNUSED_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess", "RenderDocument"]
# The flag takes the place of Playwright's own, so it repeats those that matter here.
_UNUSED_FEATURES += ["PaintHolding", "Translate", "OptimizationHints", "MediaRouter", "DestroyProfileOnBrowserClose"]
CHROMIUM_FLAGS = [
    "--disable-features=" + ",".join(_UNUSED_FEATURES),
    # Refusing other hosts here, and not with Playwright's routes, leaves the browser's cache on.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    # With no GPU the pages are drawn in software anyway, and fewer processes pass fewer messages.
    *("--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"),
    "--enable-features=NetworkServiceInProcess2",
    # No page lives long enough to repay the optimising compilers.
    "--js-flags=--no-maglev --no-turbofan",
]
# Firefox opens a window for each test. These turn off what it does around the page, and nothing that a page can see.
FIREFOX_FLAGS = ["--kiosk"]
FIREFOX_PREFERENCES = dict.fromkeys(
    [
        *("browser.cache.disk.enable", "browser.newtab.preload", "browser.translations.enable"),
        *("dom.ipc.processPrelaunch.enabled", "places.history.enabled", "reader.parse-on-load.enabled"),
    ],
    False,
)
# It must show a corner of the page under the toolbar, or Chromium gives the page one frame a second.
_SMALL_WINDOW = {"width": 40, "height": 220}


def chromium_path():
    """Without one on PATH, Playwright looks for its own."""
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def new_page(context, *, has_touch):
    """In Chromium its window is small. The viewport keeps its size, and only what the window shows is drawn.

    A touch outside the window cannot be cancelled, so a touch screen keeps the whole one.
    """
    page = context.new_page()
    if context.browser.browser_type.name == "chromium" and not has_touch:
        session = context.new_cdp_session(page)
        window = session.send("Browser.getWindowForTarget")["windowId"]
        session.send("Browser.setWindowBounds", {"windowId": window, "bounds": _SMALL_WINDOW})
    return page
