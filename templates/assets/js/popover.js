// The one popover that serves every term link: what it shows, and where.
import { label, load, settings, withSiteUrls } from "./data.js";
import { element, isReadingPlainly } from "./dom.js";
import { placeBeside } from "./placement.js";
import { plainSwitch } from "./plain_reading.js";

/** @import { PopoverRecord } from "./records.js" */

// A definition that comes sooner than this is shown with no sign of loading before it.
const PATIENCE = 200;

export const popover = element("div", {
  className: "glossgen-popover md-typeset",
  id: "glossgen-popover",
  popover: "manual",
  role: "dialog",
  tabIndex: -1,
});

/**
 * The link whose popover is open or on its way.
 * @type {HTMLAnchorElement | undefined}
 */
let link;
let line = 0;

export function owner() {
  return link;
}

export function isOpen() {
  return popover.isConnected && popover.matches(":popover-open");
}

/**
 * Resolves to false if there is nothing to show.
 * @param {HTMLAnchorElement} wanted
 * @param {number} wantedLine
 */
export async function open(wanted, wantedLine = 0) {
  if (isReadingPlainly()) return false;
  if (link === wanted) return true;
  close();
  link = wanted;
  line = wantedLine;
  const waiting = setTimeout(() => link === wanted && show(wanted, standInFor(wanted)), PATIENCE);
  const html = await htmlFor(wanted.dataset.term);
  clearTimeout(waiting);
  if (link !== wanted) return true;
  if (html) show(wanted, element("template", { innerHTML: withSiteUrls(html) }).content);
  else close();
  return Boolean(html);
}

export function close() {
  link?.removeAttribute("aria-describedby");
  link = undefined;
  if (isOpen()) popover.hidePopover();
}

/** It goes once its link is out of view. */
export function place() {
  if (isOpen() && !(link?.isConnected && placeBeside(popover, link, line))) close();
}

/**
 * @param {HTMLAnchorElement} source
 * @param {Node} content
 */
function show(source, content) {
  const hadFocus = popover.contains(document.activeElement);
  // Escape is the keyboard's way to close it.
  const button = element("button", { className: "glossgen-close", ariaLabel: label("close"), tabIndex: -1 }, "×");
  button.onclick = close;
  // As a description, the popover itself would give only its label.
  const description = element("div", { id: "glossgen-description" }, content);
  // It stays open once switched off, to say where the switch is from then on.
  const whereElse = element("p", { className: "glossgen-switched" }, label("switch_below"));
  popover.replaceChildren(button, description, plainSwitch(), whereElse);
  if (source.matches(":focus-visible")) description.append(element("p", { className: "glossgen-keys" }, label("keys")));
  popover.ariaLabel = source.textContent;
  source.setAttribute("aria-describedby", description.id);
  if (!isOpen()) document.body.appendChild(popover).showPopover();
  placeBeside(popover, source, line);
  if (hadFocus) popover.querySelector("a")?.focus();
}

/** @param {HTMLAnchorElement} source */
function standInFor(source) {
  const entry = element("a", { href: source.href }, label("full_entry"));
  const footer = element("div", { className: "glossgen-footer" }, entry);
  const status = element("p", { role: "status" }, label("loading"));
  return "elsewhere" in source.dataset ? status : element("div", {}, status, footer);
}

/** @param {string} id */
export async function htmlFor(id = "") {
  const files = settings()?.popovers ?? [];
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
