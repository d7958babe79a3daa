// Takes the reader to the same place when they switch language.
import { elementFor, headerBottom, linkOf, onEveryPage } from "./dom.js";

const LAST_SEGMENT = /[^/]+\/?$/;
// Another language has other letters.
const ROWS =
  ".glossgen-body :is(.glossgen-entry > h3, .glossgen-concept, h2, .glossgen-chapter > *)[id]:not([id^=letter-])";
// A little more than the room that an anchor leaves for the letter bar.
const READING_LINE = 70;

export function setUpLanguages() {
  addEventListener("click", switchLanguage, true);
  addEventListener("auxclick", switchLanguage, true);
  onEveryPage(renewMenu);
}

/** Instant navigation renews the head, but leaves the first page's links in the menu. */
function renewMenu() {
  for (const fresh of document.querySelectorAll("link[hreflang]")) {
    if (!(fresh instanceof HTMLLinkElement)) continue;
    document.querySelector(`.md-select a[hreflang="${fresh.hreflang}"]`)?.setAttribute("href", fresh.href);
  }
}

/**
 * The link leads to this view's own page in that language, which knows the part of every anchor.
 * @param {MouseEvent} event
 */
function switchLanguage(event) {
  const link = linkOf(event, "a[hreflang]:not(article *, [role=main] *)");
  if (!link) return;
  const view = document.querySelector(".glossgen-views [aria-current]");
  const { pathname } = view instanceof HTMLAnchorElement ? view : location;
  if (!link.pathname.endsWith(pathname.match(LAST_SEGMENT)?.[0] ?? "/")) return;
  const isFiltering = document.querySelector(".glossgen-body[hidden]");
  link.search = isFiltering ? location.search : "";
  link.hash = isFiltering ? "" : (currentRow()?.id ?? "");
  if (document.querySelector(".glossgen-paths")) link.hash = location.hash;
  event.stopPropagation(); // Material would follow the link itself, without the anchor
}

/** The one in the address unless the reader has scrolled to others, and then the one at the top of the window. */
function currentRow() {
  const target = elementFor(location.hash);
  if (target?.matches(ROWS) && (isInView(target) || scrollY === 0)) return target;
  const rows = [...document.querySelectorAll(ROWS)];
  const line = headerBottom() + READING_LINE;
  const passed = rows.filter((row) => row.getBoundingClientRect().top < line);
  const isPart = document.querySelector(".glossgen-letters [aria-current], .glossgen-steps");
  return passed.at(-1) ?? (isPart ? rows[0] : undefined);
}

/** @param {Element} row */
function isInView(row) {
  const box = (row.closest(".glossgen-entry") ?? row).getBoundingClientRect();
  return box.bottom > headerBottom() && box.top < innerHeight;
}
