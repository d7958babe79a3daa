// Leads an address on to where its entry really is, and sees that the reader lands there.
import { closeThemeSearch } from "./boxes.js";
import { elementFor, linkOf, onEveryPage, opensNewTab } from "./dom.js";
import { hasComeBack, settle, wantedHash } from "./scrolling.js";

export function setUpAnchors() {
  addEventListener("hashchange", (event) => {
    if (new URL(event.oldURL).pathname === location.pathname) followAnchor(location.hash);
  });
  onEveryPage(arrive);
  addEventListener("click", chooseResult, true);
  document.addEventListener("click", loadQuery, true);
}

function arrive() {
  if (!hasComeBack() && !followAnchor(wantedHash())) landOn(wantedHash());
}

/**
 * Instant navigation loads nothing for a link that changes only the query, so that is left to the browser.
 * @param {MouseEvent} event
 */
function loadQuery(event) {
  const link = linkOf(event);
  if (link?.pathname !== location.pathname || link.hash || !document.querySelector(".glossgen")) return;
  if (link.search || location.search) event.stopPropagation();
}

/**
 * Whether it led somewhere else.
 * @param {string} hash
 */
function followAnchor(hash) {
  // An id that the theme needs for itself has a prefix on our pages; see `anchor_for` in theme_safety.py.
  const moved = `#term:${hash.slice(1)}`;
  if (elementFor(moved)?.closest(".glossgen")) {
    location.replace(moved);
    return true;
  }
  // The overview of a split view keeps every anchor, beside a link to its page.
  const anchor = elementFor(hash);
  const page = anchor?.matches("a, i") && anchor.closest(".glossgen-overview")?.querySelector("a");
  const elsewhere = anchor ? page : overviewToAsk(hash);
  if (elsewhere) location.replace(new URL(hash, elsewhere.href));
  return Boolean(elsewhere);
}

/**
 * A row that this part of a view lacks may have been renamed, merged or moved, and be in another part now.
 * @param {string} hash
 */
function overviewToAsk(hash) {
  const link = document.querySelector(
    ":is(.glossgen-index, .glossgen-concepts, .glossgen-chapters) .glossgen-views [aria-current=true]",
  );
  if (hash.length < 2 || !(link instanceof HTMLAnchorElement)) return null;
  // If the overview sent the reader here, asking it again would never end.
  return document.referrer === link.href ? null : link;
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
  const link = linkOf(event, ":is(.glossgen-hits, .md-search-result, [id$=docs-search-results]) a[href]");
  if (!link || opensNewTab(event) || link.pathname !== location.pathname) return;
  if (!elementFor(link.hash)?.closest(".glossgen")) return;
  setTimeout(() => {
    closeThemeSearch();
    landOn(link.hash);
  });
}
