"""The page of reading paths."""

import re

import pytest
from playwright.sync_api import expect
from support import Site, in_each_setup
from walking.accessibility import violations
from walking.reader import PHONE

PROSE = "It is told at length. " * 80  # two minutes
CHAPTERS = {
    "a.md": f"# Text\n\n## Pieces\n\nA token is a unit, and a vocabulary lists them. {PROSE}\n\n## Numbers\n\nA vector. {PROSE}",
    "b.md": f"# Weighing\n\n## Scores\n\nAttention weighs. {PROSE}\n\n### Heads\n\nA head. {PROSE}",
    "c.md": f"# Serving\n\n## Saving\n\nThe KV cache saves. {PROSE}\n\n## Paging\n\n{PROSE}",
}
TERMS = [
    {"term": "Vocabulary", "chapters": "a.md#pieces", "definition": "A list."},
    {"term": "Token", "chapters": "a.md#pieces", "definition": "One of $n$ pieces.", "former_ids": "lexeme"},
    {"term": "Vector", "chapters": "a.md#numbers", "definition": "Some numbers."},
    {"term": "Attention", "chapters": "b.md#scores", "definition": "A [[vector]] for each [[token]]."},
    {"term": "Head", "chapters": "b.md#heads", "definition": "One [[attention]]."},
    {"term": "KV cache", "chapters": "c.md#saving", "definition": "Each [[head]] has one for a [[token]] of the [[vocabulary]]."},
    *({"term": name, "id": name, "chapters": "c.md#paging", "definition": "A [[KV cache]]."} for name in ("__proto__", "__drawer", "décodeur")),
    {"term": "Algebra", "definition": "No page teaches it."},
    {"term": "Early", "chapters": "a.md#numbers", "needs": ["algebra", "head"]},
    {"term": "Attention store", "see": "kv-cache"},
    {"term": "Loner", "definition": "It stands alone."},
]  # fmt: skip
MATERIAL = {"name": "material", "font": False}
LANGUAGES = [{"locale": "en", "name": "English", "default": True}, {"locale": "ar", "name": "العربية"}]
SETTINGS = {
    "plain": {"plugins": ["glossgen", {"i18n": {"languages": LANGUAGES}}]},
    "instant": {"theme": MATERIAL | {"features": ["navigation.instant", "navigation.tracking"], "palette": {"scheme": "slate"}}},
    "file": {"use_directory_urls": False},
}  # fmt: skip


@pytest.fixture(scope="module")
def address(served):
    """The address of the page of paths in a setup."""
    addresses = {}

    def address(setup):
        if setup not in addresses:
            site = Site(served.folder / f"path-{setup}").terms(*TERMS)
            for name, text in CHAPTERS.items():
                site.write(f"docs/{name}", text)
            site.configure(site_url=served.address_of(site), **SETTINGS[setup]).build()
            on_disk = f"{site.output.as_uri()}/glossary/path.html"
            addresses[setup] = on_disk if setup == "file" else f"{served.address_of(site)}glossary/path/"
        return addresses[setup]

    return address


def expect_path(page, name):
    expect(page.locator("h1")).to_have_text(f"Reading path to {name}")
    expect(page).to_have_title(f"Reading path to {name} - Test")


def sections(page):
    return page.locator(".glossgen-step h2")


def box(page, name):
    return page.get_by_role("checkbox", name=f"I know this: {name}")


def test_a_path_lists_its_sections_in_order_with_their_times(address, visit):
    page = visit(address("file") + "#kv-cache")
    expect_path(page, "KV cache")
    expect(sections(page)).to_have_text(["Pieces", "Numbers", "Scores", "Heads", "Saving"])
    # "Scores" holds "Heads", whose words count once.
    expect(page.locator(".glossgen-step-head p")).to_have_text([f"{name} · 2 min" for name in ("Text", "Text", "Weighing", "Weighing", "Serving")])  # fmt: skip
    expect(page.get_by_role("status")).to_have_text("5 sections · about 10 min")
    expect(page.locator(".glossgen-card math")).to_have_count(1)
    # Of six needs, the goal's on Token follows from the others.
    expect(page.locator(".glossgen-picture path")).to_have_count(5)
    expect(page.locator(".glossgen-leads a")).to_have_count(3)
    page.get_by_role("link", name="Pieces").click()
    expect(page.locator("mark.glossgen-mark")).to_have_text(["token", "vocabulary"])


def test_a_stated_need_may_be_untaught_or_come_later(address, visit):
    page = visit(address("file") + "#early")
    expect(sections(page)).to_have_text(["Definition only", "Pieces", "Scores", "Heads", "Numbers"])


def test_what_is_known_leaves_every_path_and_comes_back(address, visit):
    page = visit(address("instant") + "#kv-cache")
    box(page, "Head").focus()
    page.keyboard.press("Space")
    expect(sections(page)).to_have_text(["Pieces", "Saving"])  # the goal needs Token itself
    expect(page.get_by_role("status")).to_have_text("2 sections · about 4 min")
    expect(box(page, "Head")).to_be_focused()
    expect(box(page, "Head")).to_be_in_viewport()
    assert violations(page) == []
    page.goto(address("instant") + "#décodeur")
    page.reload()
    expect(sections(page)).to_have_text(["Pieces", "Saving", "Paging"])
    page.get_by_role("link", name="Choose another term").click()
    box(page, "Head").uncheck()
    assert violations(page) == []
    page.go_back()
    expect(sections(page)).to_have_count(6)


def test_marks_last_for_the_visit_where_storage_is_blocked(address, visit_alone):
    page = visit_alone("about:blank")
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });""")
    page.goto(address("file") + "#kv-cache")
    box(page, "Attention").check()
    page.get_by_role("link", name="Its own path: Head").click()
    expect(sections(page)).to_have_text(["Heads"])


@in_each_setup("instant", "plain", "file")
def test_back_and_forward_return_to_the_same_position(address, visit, setup):
    page = visit(address(setup) + "#kv-cache")

    def leave_by(name):
        link = page.get_by_role("link", name=name, exact=True)
        link.evaluate("link => link.scrollIntoView({ block: 'center' })")
        top = page.evaluate("scrollY")
        assert top > 0
        link.click()
        return link, top

    def expect_return(name, link, top):
        page.evaluate("history.back()")
        expect_path(page, name)
        page.wait_for_function("top => Math.abs(scrollY - top) < 2", arg=top)
        expect(link).to_be_focused()

    from_the_path = leave_by("Its own path: Attention")
    expect_path(page, "Attention")
    expect(page.locator("h1")).to_be_focused()
    assert page.evaluate("scrollY") == 0
    from_attention = leave_by("Scores")
    expect(page.locator("mark.glossgen-mark")).to_have_text(["Attention"])
    expect_return("Attention", *from_attention)
    expect_return("KV cache", *from_the_path)
    page.evaluate("history.forward()")
    expect_path(page, "Attention")
    page.wait_for_function("top => Math.abs(scrollY - top) < 2", arg=from_attention[1])


def test_every_kind_of_id_shows_something(address, visit):
    names = {"lexeme": "Token", "attention-store": "KV cache", "loner": "Loner", "term:__drawer": "__drawer"}
    names |= {name: name for name in ("__proto__", "__drawer", "décodeur")}
    page = visit(address("plain") + "#__drawer")
    expect_path(page, "__drawer")
    for written, name in names.items():
        page.goto(f"{address('plain')}#{written}")
        expect_path(page, name)
    page.locator(".md-skip").dispatch_event("click")
    expect(page.locator("h1")).to_be_focused()
    expect_path(page, "décodeur")
    for unknown in ("constructor", "%E0", "<b>"):
        page.goto(f"{address('plain')}#{unknown}")
        expect(page.get_by_role("status").first).to_have_text(f"No reading path was found for “{unknown}”.")
    page.get_by_role("searchbox", name="What do you want").fill("DECO")
    page.keyboard.press("Enter")
    expect_path(page, "décodeur")


@in_each_setup("instant", "plain", "file")
def test_the_chooser_leads_on_to_a_term_that_is_on_no_path(address, visit, setup):
    page = visit(address(setup))
    page.get_by_role("searchbox", name="What do you want").fill("lonner")
    page.get_by_role("link", name="Look for “lonner” in the whole glossary").click()
    expect(page.locator(".glossgen-results")).to_contain_text("It stands alone.")


@in_each_setup("instant", "file")
def test_a_name_in_the_picture_moves_to_its_step(address, visit, setup):
    page = visit(address(setup) + "#kv-cache", **PHONE)
    name = page.locator(".glossgen-card h3").get_by_role("link", name="Attention")
    expect(name).not_to_be_in_viewport()
    page.locator(".glossgen-picture a", has_text="Attention").click()
    expect(name).to_be_focused()
    expect(name).to_be_in_viewport()
    expect(page).to_have_url(address(setup) + "#kv-cache")
    expect_path(page, "KV cache")


def test_a_known_goal_shows_its_mark_and_keeps_its_path(address, visit_alone):
    page = visit_alone(address("plain") + "#kv-cache")
    box(page, "KV cache").check()
    expect(page.locator(".glossgen-picture .glossgen-goal")).to_have_text("✓ KV cache")
    expect(page.locator(".glossgen-card.glossgen-goal")).to_have_css("border-top-style", "dashed")
    expect(sections(page)).to_have_count(5)
    assert violations(page) == []


def test_a_term_without_needs_is_not_called_a_start(address, visit):
    page = visit(address("file") + "#token")
    expect(page.locator(".glossgen-help")).to_have_text("No other term is listed before this one.")


def test_another_language_shows_the_same_path_from_the_right(address, visit):
    page = visit(address("plain") + "#kv-cache", **PHONE)
    page.locator(".md-select > button").tap()
    page.locator("a[hreflang=ar]").tap()
    expect(page).to_have_url(re.compile("/ar/glossary/path/#kv-cache$"))
    expect(page.locator("h1")).to_have_text("مسار القراءة إلى KV cache")
    lefts = page.evaluate("Object.fromEntries([...document.querySelectorAll('.glossgen-picture a')].map((a) => [a.text, a.offsetLeft]))")  # fmt: skip
    assert lefts["Token"] > lefts["Vector"]


def test_the_list_serves_without_script_or_data(address, visit_alone):
    without_script = visit_alone(address("plain") + "#head", java_script_enabled=False)
    without_data = visit_alone("about:blank")
    without_data.route("**/assets/data/*", lambda route: route.abort())
    without_data.goto(address("plain") + "#head")
    for page in (without_script, without_data):
        page.locator("#head").get_by_role("link", name="Attention").click()
        expect(page.locator("#attention")).to_be_in_viewport()
