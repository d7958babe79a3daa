// What the filter shows for a match, on the A to Z page and on concept to chapter.
import { withSiteUrls } from "./data.js";
import { element } from "./dom.js";
import { withReason } from "./reasons.js";
import { badges, entryUrl, summaryOf, titleOf } from "./terms.js";

/** @import { Hit } from "./ranker.js" */
/** @import { Concept, SearchIndex } from "./records.js" */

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
 * A copy of the concept's row if it is on this page, or else a link to that row and the place that teaches it.
 * @param {Concept} concept
 * @param {SearchIndex} index
 */
export function conceptResult({ anchor, title, place = -1, mark }, index) {
  const row = document.getElementById(anchor)?.closest(".glossgen-concept, .glossgen-pointer");
  if (row) return copyOf(row);
  const overview = /** @type {HTMLAnchorElement} */ (document.querySelector(".glossgen-views [aria-current]"));
  const link = element("a", { href: `${overview.pathname}#${anchor}` }, element("bdi", {}, title));
  const result = element("div", { className: "glossgen-concept", innerHTML: withSiteUrls(index.places[place] ?? "") });
  result.prepend(element("p", {}, element("strong", {}, link)));
  result.dataset.mark = mark ?? "";
  return result;
}

/**
 * The topics that have these words. They are no terms, so the ranker lacks them.
 * @param {string} query
 * @param {SearchIndex} index
 */
export function topicsFor(query, index) {
  const words = query.toLowerCase().split(/\s+/);
  return index.topics.filter((topic) => words.every((word) => topic.title.toLowerCase().includes(word)));
}

/** @param {Element} original */
function copyOf(original) {
  const copy = /** @type {Element} */ (original.cloneNode(true));
  for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
  return copy;
}
