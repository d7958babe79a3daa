// Ranks terms for a query, for the search box and the filter alike. It knows nothing of the page.
import { Descriptions } from "./descriptions.js";
import { Fit, misspelt, named } from "./names.js";
import { Questions } from "./questions.js";
import { spelt, wordsIn } from "./spelling.js";

/** @import { SearchIndex, SearchRecord } from "./records.js" */
/** @import { Spelling } from "./spelling.js" */

/**
 * @typedef {object} Term
 * @property {SearchRecord} record
 * @property {string} page
 * @property {Spelling[]} names With those to avoid.
 */

/**
 * @typedef {object} Hit
 * @property {Term} term
 * @property {boolean} [isStrong] It deserves a place above the site's own results.
 * @property {boolean} [isWhole] The query is one of its names.
 * @property {string} [name] The name that matched, if one did.
 * @property {number} [fit] How well that did.
 * @property {Set<string>} [stems] What was looked for in its texts, if it was found by those.
 */

const LONGEST_QUERY = 200;
const MOST_COMPARISONS = 3;
const MOST_WORDS_COMPARED = 12;

export class Ranker {
  /** @type {Term[]} */
  terms = [];
  #questions;
  #descriptions;
  /**
   * Each name's key and stems, to tell at once whether some words are a name.
   * @type {Set<string>}
   */
  #known = new Set();

  /** @param {SearchIndex} index Its terms come one by one, through `add`. */
  constructor(index) {
    this.index = index;
    this.#questions = new Questions(index.words);
    this.#descriptions = new Descriptions(index.words);
  }

  /** @param {SearchRecord} record */
  add(record) {
    const names = [...record.names, ...(record.avoid ?? [])].map(spelt);
    const term = { record, page: this.index.pages[record.page], names };
    this.terms.push(term);
    this.#descriptions.add(term);
    for (const name of names) this.#known.add(name.key).add(name.stems);
  }

  /**
   * The terms that the query names, and then those that it describes.
   * @param {string} query
   * @returns {Hit[]}
   */
  search(query) {
    const text = query.trim().slice(0, LONGEST_QUERY);
    const subject = this.#subject(text);
    let byName = this.#named(subject);
    if (subject !== text && !this.#isName(subject)) byName = [...this.#begun(text), ...byName];
    if (!this.#isName(subject)) byName = [...this.#compared(text), ...byName];
    if (!byName.length && this.#questions.isQuestion(text)) byName = this.#openingName(subject);
    const described = this.#descriptions.find(wordsIn(subject));
    for (const hit of byName) hit.isWhole = isWhole(hit);
    // A reader who has named the term wants no guesses beside it.
    if (byName.some(isWhole)) for (const hit of described) hit.isStrong = false;
    return eachTermOnce([...byName, ...described]);
  }

  /**
   * The longest part that is a name and has only a question's words around it, or else what those words frame.
   * @param {string} text
   */
  #subject(text) {
    if (this.#isName(text)) return text;
    const subjects = this.#questions.subjects(text);
    return subjects.find((subject) => this.#isName(subject)) ?? subjects.at(-1) ?? "";
  }

  /** @param {string} text */
  #isName(text) {
    const { key, stems } = spelt(text);
    return this.#known.has(key) || this.#known.has(stems);
  }

  /**
   * Names that are being typed, and open with what could be a question, as "Mean squared error" does.
   * @param {string} text
   */
  #begun(text) {
    return named(this.terms, text).filter((hit) => hit.fit === Fit.PREFIX);
  }

  /**
   * "gqa", for the subject "gqa in large models". It has only the rank of a part, since the rest may mean more.
   * @param {string} subject
   */
  #openingName(subject) {
    const name = this.#questions.openings(subject).find((opening) => this.#isName(opening));
    return name ? [{ ...this.#named(name)[0], fit: Fit.WORDS }] : [];
  }

  /**
   * A typo is thought of only when nothing else fits.
   * @param {string} text
   */
  #named(text) {
    const fitting = named(this.terms, text);
    if (fitting.length || !text) return fitting;
    const corrected = wordsIn(text).map((word) => this.#descriptions.corrected(word));
    const isChanged = corrected.join(" ") !== wordsIn(text).join(" ");
    return [...misspelt(this.terms, text), ...(isChanged ? named(this.terms, corrected.join(" ")) : [])];
  }

  /**
   * Both terms of a comparison, or neither.
   * @param {string} text
   */
  #compared(text) {
    if (text.split(" ").length > MOST_WORDS_COMPARED) return [];
    for (const pair of this.#questions.comparisons(text).slice(-MOST_COMPARISONS).reverse()) {
      const [first, second] = pair.map((side) => this.#subject(side));
      if (!first || !second) continue;
      const one = this.#side(first, second);
      const other = one && this.#side(second, first);
      if (one && other && one.term !== other.term) return [one, other];
    }
    return [];
  }

  /**
   * In "fixed vs variable cost" the first side borrows its last word from the second.
   * @param {string} own
   * @param {string} other
   * @returns {Hit | undefined}
   */
  #side(own, other) {
    const borrowed = other.split(" ");
    const readings = [
      `${own} ${borrowed.slice(1).join(" ")}`,
      own,
      `${own} ${borrowed.at(-1)}`,
      `${borrowed[0]} ${own}`,
    ];
    return this.#named(readings.find((name) => this.#isName(name))?.trim() ?? own)[0];
  }
}

/**
 * Whether the query is one of the term's names, if perhaps inflected or misspelt, and not just a part or a description.
 * @param {Hit} hit
 */
function isWhole({ fit = Fit.WORDS }) {
  return fit < Fit.PREFIX || fit >= Fit.TYPO;
}

/** @param {Hit[]} hits */
function eachTermOnce(hits) {
  const seen = new Set();
  return hits.filter((hit) => !seen.has(hit.term) && seen.add(hit.term));
}
