// The terms of this page's glossary, loaded on first use for the search box and the filter.
import { label, load, settings, siteUrl, withSiteUrls } from "./data.js";
import { element } from "./dom.js";

/** @import { Hit, Ranker, Term } from "./ranker.js" */
/** @import { SearchIndex } from "./records.js" */

/** @typedef {typeof import("./ranker.js")} RankerModule */

const TERMS_BETWEEN_PAUSES = 400;

/**
 * Instant navigation may lead to another language's glossary.
 * @type {Map<string, Promise<Ranker>>}
 */
const rankers = new Map();
/** @type {Set<string | undefined>} */
const ready = new Set();

// For the form, which is a script of its own.
window.glossgenTerms = { loadRanker, entryUrl };

/** Whether `loadRanker` will answer at once. */
export function isRankerReady() {
  return ready.has(settings()?.search);
}

/** Resolves to nothing if the terms cannot be had. */
export async function loadRanker() {
  const files = settings();
  if (!files) return undefined;
  const name = files.search;
  const [index, code] = /** @type {[SearchIndex?, RankerModule?]} */ (
    await Promise.all([load(name), load(files.ranker)])
  );
  if (!index || !code) return undefined;
  if (!rankers.has(name)) rankers.set(name, indexed(new code.Ranker(index), index));
  const ranker = await rankers.get(name);
  ready.add(name);
  return ranker;
}

/**
 * It pauses now and then, so that typing goes on meanwhile.
 * @param {Ranker} ranker
 * @param {SearchIndex} index
 */
async function indexed(ranker, index) {
  for (const record of index.terms) {
    ranker.add(record);
    if (ranker.terms.length % TERMS_BETWEEN_PAUSES === 0) await new Promise((resume) => setTimeout(resume));
  }
  return ranker;
}

/**
 * Spelt as the build spells it.
 * @param {Term} term
 */
export function entryUrl(term) {
  const anchor = encodeURIComponent(term.record.anchor).replace(/%3A|%2B/g, decodeURIComponent);
  return siteUrl(`${term.page}#${anchor}`);
}

/**
 * Isolated, or "+1" would read "1+" on a page that runs right to left.
 * @param {Term} term
 */
export function titleOf(term) {
  return element("bdi", {}, term.record.title);
}

/** @param {string[]} words */
export function badges(words = []) {
  return words.flatMap((word) => [" ", element("span", { className: "glossgen-status" }, word)]);
}

/** @param {Term} term */
export function summaryOf(term) {
  return element("div", { innerHTML: withSiteUrls(term.record.summary) });
}

/**
 * A link to the form for a new term, if the site has one and no term has the name.
 * @param {string} name
 * @param {Hit[]} hits All that the name finds.
 */
export function offerToPropose(name, hits) {
  const form = settings()?.form;
  if (!form || !name.trim() || hits.some((hit) => hit.isWhole)) return [];
  const href = `${siteUrl(form)}?term=${encodeURIComponent(name.trim())}`;
  // Material's Enter reads a score from the first element in every link of its box, and fails if there is none.
  const words = element("span", {}, `${label("propose")}: ${name}`);
  words.dataset.mdScore = "-1";
  return [element("p", { className: "glossgen-offer" }, element("a", { href }, words))];
}
