// Takes the reader to the same entry when they switch language.
import { elementFor, headerBottom, linkOf } from "./dom.js";

const LAST_SEGMENT = /[^/]+\/?$/;
const ROWS = ".glossgen-body :is(.glossgen-entry > h3[id], .glossgen-concept[id])";

export function setUpLanguages() {
  addEventListener("click", switchLanguage, true);
  addEventListener("auxclick", switchLanguage, true);
}

/**
 * The link leads to this view's own page in that language, which knows the letter of every anchor.
 * @param {MouseEvent} event
 */
function switchLanguage(event) {
  const link = linkOf(event, "a[hreflang]");
  const view = document.querySelector(".glossgen-views [aria-current]");
  if (!link || !(view instanceof HTMLAnchorElement)) return;
  if (!link.pathname.endsWith(view.pathname.match(LAST_SEGMENT)?.[0] ?? "/")) return;
  link.hash = currentRow()?.id ?? "";
  event.stopPropagation(); // Material would follow the link itself, without the anchor
}

/** The one in the address unless the reader has scrolled to others, and then the first of those. */
function currentRow() {
  const target = elementFor(location.hash);
  if (target?.matches(ROWS) && (isInView(target) || scrollY === 0)) return target;
  const isLetterPage = document.querySelector(".glossgen-letters [aria-current]");
  return scrollY > 0 || isLetterPage ? [...document.querySelectorAll(ROWS)].find(isInView) : undefined;
}

/** @param {Element} row */
function isInView(row) {
  const box = (row.closest(".glossgen-entry") ?? row).getBoundingClientRect();
  return box.bottom > headerBottom() && box.top < innerHeight;
}
