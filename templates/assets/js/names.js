// Finds terms by their names.
import { spelt, UNSPACED } from "./spelling.js";
import { slips } from "./typos.js";

/** @import { Hit, Term } from "./ranker.js" */
/** @import { Spelling } from "./spelling.js" */

// How a name fits a query. Lower is better.
export const Fit = {
  AS_WRITTEN: 0,
  CASELESS: 1,
  SAME: 2,
  PLURAL: 3,
  STEMS: 4,
  PREFIX: 5,
  WORDS: 6,
  WORD_STEMS: 7,
  TYPO: 8,
};
const WEIGHT_OF_FIT = 1e4;

/**
 * The terms with a name that fits, best first.
 * @param {Term[]} terms
 * @param {string} text
 */
export function named(terms, text) {
  const query = spelt(text);
  const isTelling = query.key.length > 2 || /\d/.test(query.key) || UNSPACED.test(query.key);
  const starts = isTelling ? startsOf(query) : [];
  const stems = isTelling ? query.stems.match(/\S+/g)?.map((stem) => ` ${stem} `) : [];
  return ranked(terms, (name) => fitOf(name, query, starts, stems ?? []));
}

/**
 * The terms with a name of which the whole text is a slip.
 * @param {Term[]} terms
 * @param {string} text
 */
export function misspelt(terms, text) {
  const query = spelt(text);
  return ranked(terms, (name) => {
    const count = slips(query.key, name.key);
    return count === undefined ? undefined : Fit.TYPO + count;
  });
}

/**
 * Each word with the space before it, so that it matches only at the start of a word.
 * @param {Spelling} query
 */
function startsOf(query) {
  const words = query.spaced.slice(1).split(" ");
  return words.map((word) => (word && !UNSPACED.test(word[0]) ? ` ${word}` : word));
}

/**
 * @param {Spelling} name
 * @param {Spelling} query
 * @param {string[]} starts
 * @param {string[]} stems
 */
function fitOf(name, query, starts, stems) {
  if (name.text === query.text) return Fit.AS_WRITTEN;
  if (!query.key) return undefined;
  if (name.lower === query.lower) return Fit.CASELESS;
  if (name.key === query.key) return Fit.SAME;
  if (query.singular.length > 2 && name.singular === query.singular) return Fit.PLURAL;
  if (name.stems === query.stems) return Fit.STEMS;
  if (name.key.startsWith(query.key) || name.typed.startsWith(query.typed)) return Fit.PREFIX;
  if (hasAll(name.spaced, starts)) return Fit.WORDS;
  if (hasAll(name.stems, stems)) return Fit.WORD_STEMS;
  return undefined;
}

/**
 * @param {string} text
 * @param {string[]} words
 */
function hasAll(text, words) {
  for (const word of words) if (!text.includes(word)) return false;
  return words.length > 0;
}

/**
 * Of names that fit alike, the shorter comes first, and then a term's own before its other names.
 * @param {Term[]} terms
 * @param {(name: Spelling) => number | undefined} fitOfName
 * @returns {Hit[]}
 */
function ranked(terms, fitOfName) {
  const hits = [];
  for (const term of terms) {
    let best;
    for (const name of term.names) {
      const fit = fitOfName(name);
      if (fit === undefined) continue;
      const otherName = name === term.names[0] ? 0 : 1;
      const cost = fit * WEIGHT_OF_FIT + name.key.length * 2 + otherName;
      if (!best || cost < best.cost) best = { term, name: name.text, fit, cost, isStrong: true };
    }
    if (best) hits.push(best);
  }
  return hits.sort((a, b) => a.cost - b.cost);
}
