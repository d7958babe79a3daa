// Notes the reader's place as they leave, and puts them there again when they come back.
// A theme with instant navigation cannot: it forgets the folds, and may note one page's position for another.
import { content, linkOf, onEveryPage, TERM_LINK } from "./dom.js";
import { openFolds, reopen } from "./folds.js";
import { hasComeBack, keep, kept, settle } from "./scrolling.js";

/**
 * A block of text gives the place, since pictures and the filter above it may come late. `top` serves if the text changed.
 * @typedef {{ block: number, blocks: number, offset: number, top: number, hash: string, folds: boolean[] }} Place
 */

const BLOCK = "h1, h2, h3, h4, p, li, dt, tr";

/** Under instant navigation, the address changes before the page does. */
let shownPath = "";

export function setUpPlace() {
  addEventListener("click", (event) => linkOf(event) && keepPlace(), true);
  addEventListener("pagehide", keepPlace);
  window.navigation?.addEventListener("navigate", (event) => event.navigationType === "replace" || keepPlace());
  addEventListener("popstate", returnToPlace);
  onEveryPage(() => {
    shownPath = location.pathname;
    returnToPlace();
  });
}

function keepPlace() {
  const isOurs = document.querySelector(`.glossgen, .glossgen-mark, ${TERM_LINK}`);
  if (!isOurs || shownPath !== location.pathname) return;
  const blocks = content().querySelectorAll(BLOCK);
  const block = [...blocks].findIndex((each) => each.checkVisibility?.() && topOf(each) >= 0);
  const offset = block < 0 ? 0 : topOf(blocks[block]);
  keep("place", { block, blocks: blocks.length, offset, top: scrollY, hash: location.hash, folds: openFolds() });
}

/** Whether there was one. A view that is drawn late calls this again. */
export function returnToPlace() {
  /** @type {Place | null} */
  const place = hasComeBack() && shownPath === location.pathname ? kept("place") : null;
  if (!place) return false;
  reopen(place.folds);
  history.replaceState(history.state, "", location.pathname + location.search + place.hash);
  settle(() => {
    const blocks = content().querySelectorAll(BLOCK);
    const block = blocks.length === place.blocks ? blocks[place.block] : undefined;
    const top = block?.checkVisibility() ? scrollY + topOf(block) - place.offset : place.top;
    scrollTo({ top, behavior: "instant" });
  });
  return true;
}

/** @param {Element} block */
function topOf(block) {
  return block.getBoundingClientRect().top;
}
