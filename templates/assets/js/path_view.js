// Keeps the page of reading paths in step with the address, the history and the reader's marks.
import { anchorOf, elementFor, linkOf, opensNewTab } from "./dom.js";
import { PathPage } from "./path_page.js";
import { goToCard } from "./path_steps.js";

/** @import { Host } from "./paths.js" */
/** @import { PathData } from "./records.js" */

/** @typedef {{ focus: number, query: string }} Place */

const CONTROLS = "a:not(.glossgen-picture a), input, summary";
// See `anchor_for` in theme_safety.py.
const MOVED_PREFIX = /^term:/;

/** Instant navigation keeps the window, and so the listeners of an earlier visit. */
let visit = new AbortController();

/**
 * @param {HTMLElement} root
 * @param {PathData} data
 * @param {Host} host
 */
export function showPaths(root, data, host) {
  visit.abort();
  visit = new AbortController();
  const page = new PathPage(root, data, host);
  const { pathname } = location;
  const isHere = () => root.isConnected && location.pathname === pathname;
  /** The anchor whose path is on show, unless the reader's place there is still to be restored. */
  let shownHash = /** @type {string | undefined} */ (undefined);

  /**
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => unknown} listener
   */
  function on(type, listener) {
    addEventListener(type, (event) => isHere() && listener(event), { capture: true, signal: visit.signal });
  }

  function controls() {
    return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(CONTROLS)]);
  }

  function wantedId() {
    const anchor = anchorOf(location.hash);
    if (data.terms.some((term) => term.id === anchor)) return anchor;
    return anchor === page.heading.id ? "" : anchor.replace(MOVED_PREFIX, "");
  }

  /** @param {boolean} isReturn */
  async function arrive(isReturn, takesFocus = true) {
    const { hash } = location;
    /** @type {Place | null} */
    const place = isReturn ? host.kept("path") : null;
    shownHash = undefined;
    await page.show(wantedId(), place?.query);
    if (!isHere() || hash !== location.hash) return;
    const focused = (place && controls()[place.focus]) || (takesFocus && page.heading);
    if (focused) focused.focus({ preventScroll: true });
    if (!host.returnToPlace() && (takesFocus || !isReturn)) scrollTo({ top: 0, behavior: "instant" });
    shownHash = hash;
  }

  function keepPlace(focused = document.activeElement) {
    if (shownHash !== location.hash) return;
    const query = /** @type {HTMLInputElement | null} */ (root.querySelector("[type=search]"))?.value ?? "";
    const focus = /** @type {(Element | null)[]} */ (controls()).indexOf(focused);
    host.keep("path", { focus, query });
  }

  /**
   * Links within this page are followed here, since a theme would look for an element at each anchor.
   * @param {MouseEvent} event
   */
  function followLink(event) {
    const link = linkOf(event);
    if (!link || opensNewTab(event) || event.shiftKey) return;
    keepPlace(link);
    if (link.origin !== location.origin || link.pathname !== pathname) return;
    // Such as "Skip to content", which would take the term out of the address.
    const isToHeading = !root.contains(link) && elementFor(link.hash) === page.heading;
    const isToAPath = root.contains(link) || (link.hash && !elementFor(link.hash));
    if (!isToAPath && !isToHeading) return;
    event.preventDefault();
    event.stopPropagation();
    if (isToHeading) return page.heading.focus();
    if (link.dataset.card) return goToCard(link.dataset.card);
    if (link.hash !== location.hash) host.pushAddress(link.href);
    arrive(false);
  }

  /** @param {Event} event */
  function markKnown({ target: box }) {
    if (!(box instanceof HTMLInputElement && box.type === "checkbox" && root.contains(box))) return;
    page.known.set(box.value, box.checked);
    redraw(box);
  }

  /**
   * A box that has the focus keeps it, and stays where it is in the window.
   * @param {Element | null} box
   */
  function redraw(box) {
    if (!page.path) return;
    const before = box?.getBoundingClientRect().top ?? 0;
    page.showPath(page.path.goal);
    if (!box || box.isConnected) return;
    const again = document.getElementById(box.id);
    if (!again) return page.heading.focus({ preventScroll: true });
    again.focus({ preventScroll: true });
    scrollBy({ top: again.getBoundingClientRect().top - before, behavior: "instant" });
  }

  function recall() {
    if (page.known.recall()) redraw(document.activeElement);
  }

  on("click", followLink);
  on("change", markKnown);
  on("input", () => keepPlace());
  on("pagehide", () => keepPlace());
  on("popstate", () => arrive(true));
  on("storage", recall); // from another tab
  on("pageshow", recall); // on a page that the Back button kept
  watchWidth(root, () => page.draw());
  document.fonts.addEventListener("loadingdone", () => isHere() && page.draw(), { signal: visit.signal });
  arrive(host.hasComeBack(), false);
}

/**
 * @param {HTMLElement} box
 * @param {() => void} onChange
 */
function watchWidth(box, onChange) {
  let width = box.clientWidth;
  const observer = new ResizeObserver(() => {
    if (width !== box.clientWidth) requestAnimationFrame(onChange);
    width = box.clientWidth;
  });
  observer.observe(box);
  visit.signal.addEventListener("abort", () => observer.disconnect());
}
