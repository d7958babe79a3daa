// Labels, names and links, as every part of the page of reading paths shows them.
import { element } from "./dom.js";

/** @import { PathTerm } from "./records.js" */

/** @type {Record<string, string>} */
let labels = {};

/** @param {Record<string, string>} ofThisPage */
export function useLabels(ofThisPage) {
  labels = ofThisPage;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
export function text(name, values = {}) {
  return labels[name].replace(/\{(\w+)\}/g, (written, key) => String(values[key] ?? written));
}

/**
 * A label with an element in the place of `{name}`.
 * @param {string} name
 * @param {Node} inner
 */
export function around(name, inner) {
  const [before, after = ""] = labels[name].split("{name}");
  return [before, inner, after];
}

/** @param {number} minutes */
export function duration(minutes) {
  const hours = Math.floor(minutes / 60);
  const parts = [hours && text("hours", { n: hours }), minutes % 60 && text("minutes", { n: minutes % 60 })];
  return parts.filter(Boolean).join(" ");
}

/** @param {PathTerm} term */
export function nameOf(term) {
  return element("bdi", term.display ? { innerHTML: term.display } : { textContent: term.name });
}

/** @param {(string | undefined)[]} words */
export function badges(...words) {
  return words
    .filter((word) => word !== undefined)
    .flatMap((word) => [" ", element("span", { className: "glossgen-status" }, word)]);
}

/** @param {PathTerm} term */
export function pathUrl(term) {
  return `#${encodeURIComponent(term.id).replace(/%3A|%2B/g, decodeURIComponent)}`;
}

/**
 * A term's name as a link to its path.
 * @param {PathTerm} term
 */
export function pill(term, isKnown = false) {
  const className = isKnown ? "glossgen-pill glossgen-known" : "glossgen-pill";
  return element(
    "a",
    { className, href: pathUrl(term) },
    isKnown ? "✓\u00a0" : "",
    nameOf(term),
    ...badges(term.status),
  );
}

/** @param {HTMLElement[]} items */
export function wrappingList(items) {
  return element("div", { className: "glossgen-pills", role: "list" }, ...items.map(listItem));
}

/** @param {HTMLElement} item */
function listItem(item) {
  return element("div", { role: "listitem" }, item);
}
