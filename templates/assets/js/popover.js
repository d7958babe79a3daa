// One popover serves every term link: on hover, on keyboard focus and on a first tap.
import { load, settings, withSiteUrls } from "./data.js";
import { element, linkOf } from "./dom.js";
import { placeBeside } from "./placement.js";

/** @import { PopoverRecord } from "./records.js" */

const OPEN_DELAY = 120;
const CLOSE_DELAY = 300;
const popover = element("div", { className: "glossgen-popover md-typeset", id: "glossgen-popover", popover: "manual" });

/**
 * The link whose popover is open or on its way.
 * @type {HTMLAnchorElement | undefined}
 */
let owner;
/**
 * The link under a finger, whose click is to open the popover instead.
 * @type {HTMLAnchorElement | undefined}
 */
let tapped;
let timer = 0;
let isReturningFocus = false;

export function setUpPopover() {
  if (!("showPopover" in HTMLElement.prototype)) return;
  popover.setAttribute("role", "dialog");
  document.addEventListener("pointerover", onPointerOver, true);
  document.addEventListener("pointerout", onPointerOut, true);
  document.addEventListener("pointerdown", onPointerDown, true);
  document.addEventListener("click", onClick, true);
  document.addEventListener("focusin", onFocus, true);
  document.addEventListener("keydown", onKey, true);
  document.addEventListener("scroll", onScroll, true);
  addEventListener("resize", place);
  addEventListener("popstate", close);
}

/** @param {PointerEvent} event */
function onPointerOver(event) {
  if (event.pointerType === "touch") return;
  const link = termLinkOf(event);
  if (link) {
    htmlFor(link); // loads while the pointer rests
    later(() => open(link), OPEN_DELAY);
  } else if (isInPopover(event)) {
    clearTimeout(timer);
  }
}

/** @param {PointerEvent} event */
function onPointerOut(event) {
  if (event.pointerType === "touch" || !(termLinkOf(event) || isInPopover(event))) return;
  const isHeldByKeyboard = owner?.matches(":focus-visible") || popover.querySelector(":focus-visible");
  if (isHeldByKeyboard) clearTimeout(timer);
  else later(close, CLOSE_DELAY);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const link = termLinkOf(event);
  const isFirstTap = event.pointerType !== "mouse" && !(owner === link && isOpen());
  tapped = isFirstTap ? link : undefined;
  if (link !== owner && !isInPopover(event)) close();
}

/** @param {MouseEvent} event */
async function onClick(event) {
  const link = termLinkOf(event);
  const wasTapped = link === tapped;
  tapped = undefined;
  if (link && wasTapped) {
    event.preventDefault();
    event.stopPropagation();
    if (!(await open(link))) location.assign(link.href);
  } else if (linkOf(event)) {
    setTimeout(close);
  }
}

/** @param {FocusEvent} event */
function onFocus(event) {
  const link = termLinkOf(event);
  if (link?.matches(":focus-visible") && !isReturningFocus) open(link);
  else if (link !== owner && !isInPopover(event)) close();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key !== "Escape") return;
  isReturningFocus = true;
  if (popover.contains(document.activeElement)) owner?.focus();
  isReturningFocus = false;
  close();
}

/** @param {Event} event */
function onScroll(event) {
  if (event.target !== popover) place();
}

/**
 * Resolves to false if there is nothing to show.
 * @param {HTMLAnchorElement} link
 */
async function open(link) {
  clearTimeout(timer);
  if (owner === link && isOpen()) return true;
  close();
  owner = link;
  const html = await htmlFor(link);
  if (!html) return false;
  const isOvertaken = owner !== link || !link.isConnected || isOpen();
  if (isOvertaken) return true;
  popover.innerHTML = withSiteUrls(html);
  popover.setAttribute("aria-label", link.textContent);
  link.setAttribute("aria-describedby", popover.id);
  document.body.append(popover);
  popover.showPopover({ source: link }); // so that Tab goes from the link into the popover
  place();
  return true;
}

function close() {
  clearTimeout(timer);
  owner?.removeAttribute("aria-describedby");
  owner = undefined;
  if (isOpen()) popover.hidePopover();
}

function place() {
  if (!isOpen()) return;
  if (owner?.isConnected) placeBeside(popover, owner);
  else close();
}

function isOpen() {
  return popover.isConnected && popover.matches(":popover-open");
}

/** @param {Event} event */
function isInPopover(event) {
  return event.composedPath().includes(popover);
}

/** @param {Event} event */
function termLinkOf(event) {
  return linkOf(event, "a.glossgen-term[data-term]");
}

/**
 * @param {() => void} action
 * @param {number} delay
 */
function later(action, delay) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

/** @param {HTMLAnchorElement} link */
async function htmlFor(link) {
  const files = settings()?.popovers ?? [];
  const id = link.dataset.term ?? "";
  if (!files.length) return undefined;
  const records = /** @type {PopoverRecord[] | undefined} */ (await load(files[bucket(id) % files.length]));
  return records?.find((record) => record.id === id)?.html;
}

/**
 * The same hash as `_bucket` in browser_data.py.
 * @param {string} id
 */
function bucket(id) {
  let total = 0;
  for (const character of id) total = (total * 31 + Number(character.codePointAt(0))) % 65521;
  return total;
}
