// Where a popover stands.
import { headerBottom } from "./dom.js";

const MARGIN = 8;
const GAP = 4;

/**
 * Which line of a link that may wrap is nearest to the pointer.
 * @param {HTMLElement} link
 * @param {MouseEvent} pointer
 */
export function lineUnder(link, pointer) {
  const distances = [...link.getClientRects()].map((box) => Math.abs(box.top + box.height / 2 - pointer.clientY));
  return distances.indexOf(Math.min(...distances));
}

/**
 * Below that line if it fits or there is more room there; always within the window and clear of its header.
 * Returns false if the link is out of view.
 * @param {HTMLElement} popover
 * @param {HTMLElement} link
 * @param {number} line
 */
export function placeBeside(popover, link, line) {
  const whole = link.getBoundingClientRect();
  const box = link.getClientRects()[line] ?? whole;
  const ceiling = headerBottom();
  const above = whole.top - ceiling - GAP - MARGIN;
  const below = innerHeight - whole.bottom - GAP - MARGIN;
  const goesBelow = popover.scrollHeight <= below || below >= above;
  const top = Math.max(whole.bottom + GAP, ceiling);
  popover.style.maxHeight = `${goesBelow ? innerHeight - top - MARGIN : above}px`;

  const isRightToLeft = getComputedStyle(link).direction === "rtl";
  const wanted = isRightToLeft ? box.right - popover.offsetWidth : box.left;
  const furthest = document.documentElement.clientWidth - popover.offsetWidth - MARGIN;
  popover.style.left = `${Math.max(MARGIN, Math.min(wanted, furthest))}px`;
  popover.style.top = `${goesBelow ? top : whole.top - popover.offsetHeight - GAP}px`;
  return whole.bottom > 0 && whole.top < innerHeight;
}
