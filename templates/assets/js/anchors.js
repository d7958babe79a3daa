// Leads an address on to where its entry really is, and sees that the reader lands there.
import { closeThemeSearch } from "./boxes.js";
import { elementFor, linkOf, onEveryPage, opensNewTab } from "./dom.js";
import { folds } from "./folds.js";
import { hasComeBack, keep, kept, restoreFolds, settle, wantedHash } from "./scrolling.js";

export function setUpAnchors() {
  addEventListener("hashchange", (event) => {
    if (new URL(event.oldURL).pathname === location.pathname) followAnchor(location.hash);
  });
  onEveryPage(arrive);
  addEventListener("click", chooseResult, true);
  addEventListener("click", keepPlace, true);
}

function arrive() {
  if (hasComeBack()) returnToPlace();
  else if (!followAnchor(wantedHash())) landOn(wantedHash());
}

/**
 * On the way back, a theme with instant navigation writes the position and anchor of the page that it is leaving
 * over those of the page that it is loading.
 * @param {MouseEvent} event
 */
function keepPlace(event) {
  const link = linkOf(event);
  const isLeaving = link && link.pathname !== location.pathname && !opensNewTab(event);
  if (!isLeaving) return;
  const list = document.querySelector(".glossgen-body");
  // The filter keeps its own place, and a chapter needs our help only with its folds.
  const needsHelp = list ? !list.matches("[hidden]") : folds().some((fold) => fold.open);
  if (needsHelp) keep("place", { top: scrollY, hash: location.hash });
}

function returnToPlace() {
  restoreFolds();
  const place = kept("place");
  if (!place) return;
  keep("place", null);
  history.replaceState(history.state, "", location.pathname + location.search + place.hash);
  settle(() => scrollTo({ top: place.top, behavior: "instant" }));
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
 * An entry that a letter's page lacks may have been renamed or merged, and be under another letter now.
 * @param {string} hash
 */
function overviewToAsk(hash) {
  const link = document.querySelector(":is(.glossgen-index, .glossgen-concepts) .glossgen-views [aria-current=true]");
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
