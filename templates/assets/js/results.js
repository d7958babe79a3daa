// What the filter shows for a match, on the A to Z page and on concept to chapter.
import { element } from "./dom.js";
import { withReason } from "./reasons.js";
import { badges, entryUrl, summaryOf, titleOf } from "./terms.js";

/** @import { Hit } from "./ranker.js" */

/**
 * A copy of the entry if it is on this page, or else its summary.
 * @param {Hit} hit
 */
export function entryResult(hit) {
  const { term } = hit;
  const heading = element("h2", {}, element("a", { href: entryUrl(term) }, titleOf(term)));
  const entry = document.getElementById(term.record.anchor)?.closest(".glossgen-entry");
  if (!entry) {
    heading.append(...badges(term.record.badges));
    return withReason(element("div", { className: "glossgen-entry" }, heading, summaryOf(term)), hit);
  }
  const copy = copyOf(entry);
  copy.querySelector("h3")?.replaceWith(heading);
  return hit.stems ? withReason(copy, hit) : copy; // an entry lists its other names itself
}

/**
 * A copy of the concept's row if it is on this page, or else a link to it.
 * @param {Hit} hit
 */
export function conceptResult({ term }) {
  const row = document.getElementById(term.record.anchor)?.closest(".glossgen-concept, .glossgen-pointer");
  if (row) return copyOf(row);
  const overview = /** @type {HTMLAnchorElement} */ (document.querySelector(".glossgen-views [aria-current]"));
  const link = element("a", { href: overview.pathname + new URL(entryUrl(term)).hash }, titleOf(term));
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
