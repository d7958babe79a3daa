// Ranks terms for a query. It knows nothing of the page.
import { spaced, spelt } from "./spelling.js";
import { slips } from "./typos.js";

/** @import { SearchIndex, SearchRecord } from "./records.js" */
/** @import { Spelling } from "./spelling.js" */

/**
 * @typedef {object} Term
 * @property {SearchRecord} record
 * @property {string} page
 * @property {Spelling[]} names
 * @property {string} [text]
 */

// How a name fits a query. Lower is better.
const Fit = { AS_WRITTEN: 0, SAME: 1, INFLECTED: 2, PREFIX: 3, WORDS: 4, TYPO: 5 };
const WEIGHT_OF_FIT = 1e4;
const LONGEST_QUERY = 200;
const MINOR_WORDS = ["and", "the", "for", "with", "from", "per"];
// From Thai on, most scripts are written without spaces, and one or two characters say much.
const UNSPACED = /[\u0e00-\uffff]/;

export class Ranker {
  /** @param {SearchIndex} index */
  constructor(index) {
    /** @type {Term[]} */
    this.terms = index.terms.map((record) => ({
      record,
      page: index.pages[record.page],
      names: record.names.map(spelt),
    }));
  }

  /** Only the filter looks inside definitions, so only it pays for this, and before the first key. */
  readDefinitions() {
    this.terms.forEach(textOf);
  }

  /**
   * The terms with a name that fits, best first.
   * @param {string} text
   */
  named(text) {
    const query = queryOf(text);
    return byName(this.terms, query, isTelling(query.key) ? wordsOf(query) : []);
  }

  /**
   * Those among `terms` with a name that fits, and then those whose definition has all the words.
   * @param {string} text
   * @param {Term[]} terms
   */
  namedOrDescribed(text, terms = this.terms) {
    const query = queryOf(text);
    const words = wordsOf(query);
    const named = byName(terms, query, words);
    if (!query.key) return named;
    const described = terms.filter((term) => hasAll(textOf(term), words));
    return [...new Set([...named, ...described])];
  }
}

/** @param {string} text */
function queryOf(text) {
  return spelt(text.trim().slice(0, LONGEST_QUERY));
}

/**
 * Each with the space before it, so that it matches only at the start of a word.
 * @param {Spelling} query
 */
function wordsOf(query) {
  const words = query.spaced.slice(1).split(" ");
  return words.map((word) => (word && !UNSPACED.test(word[0]) ? ` ${word}` : word));
}

/**
 * Whether it says enough to be looked for inside names.
 * @param {string} key
 */
function isTelling(key) {
  if (MINOR_WORDS.includes(key)) return false;
  return key.length > 2 || /\d/.test(key) || UNSPACED.test(key);
}

/**
 * @param {string} text
 * @param {string[]} words
 */
function hasAll(text, words) {
  return words.every((word) => text.includes(word));
}

/** @param {Term} term */
function textOf(term) {
  term.text ??= spaced(`${withoutTags(term.record.summary)} ${term.record.rest ?? ""}`);
  return term.text;
}

/** @param {string} html */
function withoutTags(html) {
  return html
    .replace(/<br>|&(?!amp)\w+;/g, " ")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&amp;", "&");
}

/**
 * A typo is thought of only when nothing else fits.
 * @param {Term[]} terms
 * @param {Spelling} query
 * @param {string[]} words
 */
function byName(terms, query, words) {
  const fitting = ranked(terms, (name) => fitOf(name, query, words));
  return fitting.length ? fitting : ranked(terms, (name) => typoFitOf(name, query));
}

/**
 * @param {Spelling} name
 * @param {Spelling} query
 * @param {string[]} words
 */
function fitOf(name, query, words) {
  if (name.text === query.text) return Fit.AS_WRITTEN;
  if (!query.key) return undefined;
  if (name.key === query.key) return Fit.SAME;
  if (query.stem.length > 2 && name.stem === query.stem) return Fit.INFLECTED;
  if (name.key.startsWith(query.key) || name.typed.startsWith(query.typed)) return Fit.PREFIX;
  if (words.length && hasAll(name.spaced, words)) return Fit.WORDS;
  return undefined;
}

/**
 * @param {Spelling} name
 * @param {Spelling} query
 */
function typoFitOf(name, query) {
  const count = slips(query.key, name.key);
  return count === undefined ? undefined : Fit.TYPO + count;
}

/**
 * Of names that fit alike, the shorter comes first, and then a term's own before its other names.
 * @param {Term[]} terms
 * @param {(name: Spelling) => number | undefined} fitOfName
 */
function ranked(terms, fitOfName) {
  const hits = [];
  for (const term of terms) {
    let score = Infinity;
    for (const name of term.names) {
      const fit = fitOfName(name);
      if (fit === undefined) continue;
      const otherName = name === term.names[0] ? 0 : 1;
      score = Math.min(score, fit * WEIGHT_OF_FIT + name.key.length * 2 + otherName);
    }
    if (score < Infinity) hits.push({ term, score });
  }
  return hits.sort((a, b) => a.score - b.score).map((hit) => hit.term);
}
