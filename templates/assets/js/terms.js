// The terms of this page's glossary, loaded on first use for the search box and the filter.
import { load, settings, siteUrl, withSiteUrls } from "./data.js";
import { element } from "./dom.js";
import { Ranker } from "./ranker.js";

/** @import { Term } from "./ranker.js" */
/** @import { SearchIndex } from "./records.js" */

/**
 * Instant navigation may lead to another language's glossary.
 * @type {Map<string, Ranker>}
 */
const rankers = new Map();

/** Resolves to nothing if the terms cannot be had. */
export async function loadRanker() {
  const name = settings()?.search;
  if (!name) return undefined;
  const index = /** @type {SearchIndex | undefined} */ (await load(name));
  if (index && !rankers.has(name)) rankers.set(name, new Ranker(index));
  return rankers.get(name);
}

/**
 * Spelt as the build spells it.
 * @param {Term} term
 */
export function entryUrl(term) {
  const anchor = encodeURIComponent(term.record.anchor).replace(/%3A|%2B/g, decodeURIComponent);
  return siteUrl(`${term.page}#${anchor}`);
}

/** @param {Term} term */
export function summaryOf(term) {
  return element("div", { innerHTML: withSiteUrls(term.record.summary) });
}
