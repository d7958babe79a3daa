// Opens the popover on hover and on a first tap.
import { isReadingPlainly, linkOf, TERM_LINK, termLinkOf } from "./dom.js";
import { lineUnder } from "./placement.js";
import { close, htmlFor, isOpen, open, owner, place, popover } from "./popover.js";

const OPEN_DELAY = 120;
const CLOSE_DELAY = 300;

/**
 * The link under a finger, whose click is to open the popover instead.
 * @type {HTMLAnchorElement | undefined}
 */
let tapped;
let timer = 0;

export function setUpPointing() {
  document.addEventListener("pointerover", onPointerOver, true);
  document.addEventListener("pointerout", onPointerOut, true);
  document.addEventListener("pointerdown", onPointerDown, true);
  document.addEventListener("click", onClick, true);
  document.addEventListener("scroll", (event) => event.target === popover || place(), true);
  document.addEventListener("keydown", () => clearTimeout(timer), true);
  addEventListener("resize", place);
  addEventListener("popstate", close);
  // A pointer that came before this script sends no further event while it rests.
  const hovered = document.querySelector(`${TERM_LINK}:hover`);
  if (hovered instanceof HTMLAnchorElement) open(hovered);
}

/** @param {PointerEvent} event */
function onPointerOver(event) {
  if (event.pointerType === "touch") return;
  const link = termLinkOf(event);
  if (link && !isReadingPlainly()) {
    htmlFor(link.dataset.term); // loads while the pointer rests
    const line = lineUnder(link, event);
    later(() => link.isConnected && open(link, line), OPEN_DELAY);
  } else if (isInPopover(event)) {
    clearTimeout(timer);
  }
}

/** @param {PointerEvent} event */
function onPointerOut(event) {
  if (event.pointerType === "touch" || !(termLinkOf(event) || isInPopover(event))) return;
  const isHeldByKeyboard = owner()?.matches(":focus-visible") || popover.querySelector(":focus-visible");
  if (isHeldByKeyboard) clearTimeout(timer);
  else later(close, CLOSE_DELAY);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const link = termLinkOf(event);
  const isFirstTap = event.pointerType !== "mouse" && !isReadingPlainly() && !(owner() === link && isOpen());
  tapped = isFirstTap ? link : undefined;
  if (link !== owner() && !isInPopover(event)) close();
}

/** @param {MouseEvent} event */
async function onClick(event) {
  const link = termLinkOf(event);
  const wasTapped = link === tapped;
  tapped = undefined;
  if (link && wasTapped) {
    event.preventDefault();
    event.stopPropagation();
    if (!(await open(link, lineUnder(link, event)))) location.assign(link.href);
  } else if (linkOf(event)) {
    later(close, 0);
  }
}

/** @param {Event} event */
function isInPopover(event) {
  return event.composedPath().includes(popover);
}

/**
 * @param {() => void} action
 * @param {number} delay
 */
function later(action, delay) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}
