// What the filter shows for a match, on the A to Z page and on concept to chapter.
import { element } from "./dom.js";
import { entryUrl, summaryOf } from "./terms.js";

/** @import { Term } from "./ranker.js" */

/**
 * A copy of the entry if it is on this page, or else its summary.
 * @param {Term} term
 */
export function entryResult(term) {
  const heading = element("h2", {}, element("a", { href: entryUrl(term) }, term.record.title));
  const entry = document.getElementById(term.record.anchor)?.closest(".glossgen-entry");
  if (!entry) return element("div", { className: "glossgen-entry" }, heading, summaryOf(term));
  const copy = copyOf(entry);
  copy.querySelector("h3")?.replaceWith(heading);
  return copy;
}

/**
 * A copy of the concept's row if it is on this page, or else a link to it.
 * @param {Term} term
 */
export function conceptResult(term) {
  const row = document.getElementById(term.record.anchor)?.closest(".glossgen-concept, .glossgen-pointer");
  if (row) return copyOf(row);
  const overview = /** @type {HTMLAnchorElement} */ (document.querySelector(".glossgen-views [aria-current]"));
  const link = element("a", { href: overview.pathname + new URL(entryUrl(term)).hash }, term.record.title);
  return element("div", { className: "glossgen-concept" }, element("p", {}, element("strong", {}, link)));
}

/**
 * Copies of this page's rows for the topics that have these words. Topics are no terms, so the ranker lacks them.
 * @param {string} query
 */
export function topicResults(query) {
  const words = query.toLowerCase().trim().split(/\s+/);
  const rows = [...document.querySelectorAll('.glossgen-concept[id^="topic:"]')];
  const matches = rows.filter((row) => {
    const name = row.firstElementChild?.textContent?.toLowerCase() ?? "";
    return words.every((word) => name.includes(word));
  });
  return matches.map(copyOf);
}

/** @param {Element} original */
function copyOf(original) {
  const copy = /** @type {Element} */ (original.cloneNode(true));
  for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
  return copy;
}
