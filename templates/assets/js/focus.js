// The popover by keyboard. A term is one tab stop, Down enters its popover, and Back returns to the term.
import { linkOf, onEveryPage, TERM_LINK, termLinkOf } from "./dom.js";
import { close, isOpen, open, owner, popover } from "./popover.js";
import { hasComeBack, keep, kept } from "./scrolling.js";

let isReturningFocus = false;

export function setUpFocus() {
  document.addEventListener("focusin", onFocus, true);
  document.addEventListener("keydown", onKey, true);
  addEventListener("click", noteDeparture, true);
  addEventListener("pageshow", resume);
  addEventListener("popstate", () => setTimeout(resume));
  // The focus may have come before this script.
  const focused = document.querySelector(`${TERM_LINK}:focus-visible`);
  if (focused instanceof HTMLAnchorElement) open(focused);
  onEveryPage(resume);
}

/** @param {FocusEvent} event */
function onFocus(event) {
  const link = termLinkOf(event);
  if (link?.matches(":focus-visible") && !isReturningFocus) {
    close(); // if a pointer opened it, it lacks the hint for the keys
    open(link);
  } else if (link !== owner() && !event.composedPath().includes(popover)) {
    close();
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isInside = popover.contains(document.activeElement);
  const links = /** @type {HTMLElement[]} */ ([...popover.querySelectorAll("a, .glossgen-switch > button")]);
  if (event.key === "Escape") {
    if (isInside) returnTo(owner());
    close();
  } else if (event.key === "ArrowDown" && isOpen() && document.activeElement === owner()) {
    event.preventDefault();
    (links[0] ?? popover).focus();
  } else if (event.key === "Tab" && isInside) {
    const edge = event.shiftKey ? links[0] : links.at(-1);
    if (edge && document.activeElement !== edge) return;
    // The popover is at the end of the page, but the reader goes on from its term.
    returnTo(owner());
    if (event.shiftKey) event.preventDefault();
  }
}

/** @param {HTMLElement | undefined} link */
function returnTo(link) {
  isReturningFocus = true;
  link?.focus({ preventScroll: true });
  isReturningFocus = false;
}

/** @param {MouseEvent} event */
function noteDeparture(event) {
  const link = linkOf(event);
  if (!link) return;
  const term = popover.contains(link) ? owner() : termLinkOf(event);
  const position = term ? termLinks().indexOf(term) : -1;
  if (position >= 0 || kept("focus")) keep("focus", { position });
}

function resume() {
  const departure = hasComeBack() && kept("focus");
  if (departure) returnTo(termLinks()[departure.position]);
}

function termLinks() {
  return /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll(TERM_LINK)]);
}
