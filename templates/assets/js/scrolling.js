// How the reader came to this page, and putting them where they should be on it.
import { linkOf, withStorage } from "./dom.js";

const SETTLING_TIME = 1200;
const SIGNS_OF_THE_READER = ["wheel", "touchmove", "keydown", "beforeinput", "pointerdown"];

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
  addEventListener("popstate", noteTraversal, true);
  addEventListener("pageshow", (event) => {
    isReturn ||= event.persisted;
  });
  window.navigation?.addEventListener("navigate", (event) => {
    if (event.navigationType === "push") isReturn = false;
    // A link that led nowhere, such as a term at its first tap, must not make the way back look like a visit.
    if (event.navigationType === "traverse" && destination?.pathname !== location.pathname) destination = undefined;
  });
  for (const type of SIGNS_OF_THE_READER) addEventListener(type, () => wishes++, { capture: true, passive: true });
}

/** @param {MouseEvent} event */
function noteDeparture(event) {
  const link = linkOf(event);
  if (!link) return;
  wishes++;
  isReturn = false;
  destination = new URL(link.href);
}

/** `popstate` also fires on the way to an anchor. */
function noteTraversal() {
  isReturn = location.href !== destination?.href;
  if (!isReturn) return;
  wishes++;
  destination = undefined;
}

/**
 * Follow a link within this page, unseen by the theme. Back returns from it even if the address stays the same.
 * @param {string} address
 */
export function pushAddress(address) {
  history.pushState(null, "", address);
  destination = undefined;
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
 * Scroll somewhere, and do so again if the theme or a late picture undoes it. Themes scroll after instant navigation.
 * Material pins the page while its search is open, and then puts it back where it was. As that search shrinks away
 * it overflows the page, so a phone's viewport grows for a moment, and then loses part of any scroll made meanwhile.
 * @param {() => void} scroll
 */
export function settle(scroll) {
  const wish = ++wishes;
  const { pathname } = location;
  let deadline = 0;
  /** At the last scroll; empty while one is due. */
  let scrolledLayout = "";
  function watch() {
    if (wish !== wishes || location.pathname !== pathname) return;
    const layout = `${innerHeight} ${[...document.images].filter((image) => image.complete).length}`;
    const isDue = layout !== scrolledLayout;
    if (isDue) deadline = performance.now() + SETTLING_TIME;
    const isPinned = document.body.matches("[data-md-scrolllock], .modal-open");
    if (!isPinned && (isDue || scrollY === 0)) scroll();
    scrolledLayout = isPinned ? "" : layout;
    if (isPinned || performance.now() < deadline) requestAnimationFrame(watch);
  }
  watch();
  scrolledLayout = ""; // the theme may answer this same event after us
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
  const entryOfHistory = window.navigation?.currentEntry?.key ?? location.search + location.hash;
  return `glossgen-${name} ${location.pathname} ${entryOfHistory}`;
}
