// How the reader came to this page, and putting them where they should be on it.
import { linkOf, withStorage } from "./dom.js";
import { folds, reopen } from "./folds.js";

const SETTLING_TIME = 1200;
const SIGNS_OF_THE_READER = ["wheel", "touchmove", "keydown", "pointerdown"];

const firstArrival = /** @type {PerformanceNavigationTiming | undefined} */ (
  performance.getEntriesByType("navigation")[0]
);
let isReturn = firstArrival?.type === "back_forward" || firstArrival?.type === "reload";
/**
 * Of the last link that was followed.
 * @type {URL | undefined}
 */
let destination;
/** Counts each new wish for a place, so that an older one gives up. */
let wishes = 0;

export function setUpScrolling() {
  addEventListener("click", noteDeparture, true);
  addEventListener("pagehide", keepFolds);
  // A fold that starts open fires this as the page loads, before the reader's own are restored.
  addEventListener("toggle", () => document.readyState === "complete" && keepFolds(), true);
  addEventListener("popstate", () => {
    // It also fires on the way to an anchor.
    isReturn = location.href !== destination?.href;
    if (isReturn) wishes++;
  });
  addEventListener("pageshow", (event) => {
    isReturn ||= event.persisted;
  });
  for (const type of SIGNS_OF_THE_READER) addEventListener(type, () => wishes++, { capture: true, passive: true });
}

/** @param {MouseEvent} event */
function noteDeparture(event) {
  const link = linkOf(event);
  if (!link) return;
  keepFolds();
  isReturn = false;
  destination = new URL(link.href);
}

function keepFolds() {
  const areOpen = folds().map((fold) => fold.open);
  if (areOpen.includes(true) || kept("folds")) keep("folds", areOpen);
}

/** For a reader who has come back. A place is only right with the folds as they were. */
export function restoreFolds() {
  if (isReturn) reopen(kept("folds"));
}

/** The anchor that the reader asked for. A theme that tracks the scroll position may have changed the address's. */
export function wantedHash() {
  return destination?.pathname === location.pathname ? destination.hash : location.hash;
}

/** Whether the reader has been here before, and came by Back, Forward or reloading. */
export function hasComeBack() {
  return isReturn;
}

/**
 * Scroll somewhere, and do so again if the theme undoes it. Themes go to the top after instant navigation.
 * Material pins the page while its search is open, and then puts it back where it was. As that search shrinks away
 * it overflows the page, so a phone's viewport grows for a moment, and then loses part of any scroll made meanwhile.
 * @param {() => void} scroll
 */
export function settle(scroll) {
  restoreFolds();
  const wish = ++wishes;
  const { pathname } = location;
  let deadline = 0;
  /** Of the viewport at the last scroll; 0 while one is due. */
  let height = 0;
  function watch() {
    if (wish !== wishes || location.pathname !== pathname) return;
    if (height !== innerHeight) deadline = performance.now() + SETTLING_TIME;
    const isPinned = document.body.matches("[data-md-scrolllock], .modal-open");
    if (!isPinned && (height !== innerHeight || scrollY === 0)) scroll();
    height = isPinned ? 0 : innerHeight;
    if (isPinned || performance.now() < deadline) requestAnimationFrame(watch);
  }
  watch();
}

/**
 * Keep a value for when the reader comes back to this address. Themes overwrite `history.state`.
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  withStorage(() => sessionStorage.setItem(keyFor(name), JSON.stringify(value)));
}

/** @param {string} name */
export function kept(name) {
  return JSON.parse(withStorage(() => sessionStorage.getItem(keyFor(name))) ?? "null");
}

/** @param {string} name */
function keyFor(name) {
  const entryOfHistory = window.navigation?.currentEntry?.key ?? location.search;
  return `glossgen-${name} ${location.pathname} ${entryOfHistory}`;
}
