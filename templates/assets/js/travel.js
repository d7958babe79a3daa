// How the reader came to this page, and putting them where they should be on it.
import { linkOf, withStorage } from "./dom.js";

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

export function setUpTravel() {
  addEventListener("click", noteDeparture, true);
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
  isReturn = false;
  destination = new URL(link.href);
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
 * Scroll somewhere, and do so again if the theme undoes it. Themes go to the top after instant navigation,
 * and Material pins the page while its search is open, and then puts it back where it was.
 * @param {() => void} scroll
 */
export function settle(scroll) {
  const wish = ++wishes;
  const { pathname } = location;
  const deadline = performance.now() + SETTLING_TIME;
  let isDue = true;
  function watch() {
    if (wish !== wishes || location.pathname !== pathname) return;
    const isPinned = document.body.matches("[data-md-scrolllock], .modal-open");
    if (!isPinned && (isDue || scrollY === 0)) scroll();
    isDue = isPinned;
    if (isDue || performance.now() < deadline) requestAnimationFrame(watch);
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
