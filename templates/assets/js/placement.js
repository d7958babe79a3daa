// Where a popover stands.

const MARGIN = 8;
const GAP = 4;
const LEAST_HEIGHT = 80;

/**
 * Below the link if it fits or there is more room there, and always within the window's width.
 * @param {HTMLElement} popover
 * @param {HTMLElement} link
 */
export function placeBeside(popover, link) {
  const box = link.getBoundingClientRect();
  const above = box.top - 2 * MARGIN;
  const below = innerHeight - box.bottom - 2 * MARGIN;
  const goesBelow = popover.scrollHeight <= below || below >= above;
  const room = goesBelow ? below : above;
  popover.style.maxHeight = `${Math.max(room, LEAST_HEIGHT)}px`;

  const isRightToLeft = getComputedStyle(link).direction === "rtl";
  const wanted = isRightToLeft ? box.right - popover.offsetWidth : box.left;
  const furthest = document.documentElement.clientWidth - popover.offsetWidth - MARGIN;
  popover.style.left = `${Math.max(MARGIN, Math.min(wanted, furthest))}px`;

  const top = goesBelow ? box.bottom + GAP : box.top - popover.offsetHeight - GAP;
  popover.style.top = `${top}px`;
}
