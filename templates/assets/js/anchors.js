// Leads an address on to where its entry really is, and sees that the reader lands there.
import { closeThemeSearch } from "./boxes.js";
import { elementFor, linkOf, onEveryPage, opensNewTab } from "./dom.js";
import { hasComeBack, settle } from "./travel.js";

export function setUpAnchors() {
  addEventListener("hashchange", (event) => {
    if (new URL(event.oldURL).pathname === location.pathname) followAnchor();
  });
  // A theme that tracks the scroll position may write a stale anchor into an address that Back leads to.
  onEveryPage(() => hasComeBack() || followAnchor() || landOn(location.hash));
  addEventListener("click", chooseResult, true);
}

/** Whether it led somewhere else. */
function followAnchor() {
  // An id that the theme needs for itself has a prefix on our pages; see `anchor_for` in theme_safety.py.
  const moved = `#term:${location.hash.slice(1)}`;
  if (elementFor(moved)?.closest(".glossgen")) {
    location.replace(moved);
    return true;
  }
  // The overview of a split glossary keeps every anchor, under a link to its page.
  const anchor = elementFor(location.hash);
  const page = anchor?.matches("a, i") && anchor.closest(".glossgen-overview")?.querySelector("h2 a");
  if (page instanceof HTMLAnchorElement) location.replace(page.href + location.hash);
  return Boolean(page);
}

/** @param {string} hash */
function landOn(hash) {
  const target = elementFor(hash);
  if (target?.closest(".glossgen")) settle(() => target.scrollIntoView({ behavior: "instant" }));
}

/**
 * A search result on this very page loads no new one, so the search would stay in the way.
 * @param {MouseEvent} event
 */
function chooseResult(event) {
  const link = linkOf(event, ":is(.glossgen-hits, .md-search-result, #mkdocs-search-results) a[href]");
  if (!link || opensNewTab(event) || link.pathname !== location.pathname) return;
  if (!elementFor(link.hash)?.closest(".glossgen")) return;
  setTimeout(() => {
    closeThemeSearch();
    landOn(link.hash);
  });
}
