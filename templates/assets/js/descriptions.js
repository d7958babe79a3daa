// Finds terms by the words of their texts, with BM25.
import { stemOf, wordsIn } from "./spelling.js";
import { slips } from "./typos.js";

/** @import { Hit, Term } from "./ranker.js" */
/** @import { SearchRecord, SearchWords } from "./records.js" */

/**
 * The stems that may stand for one word of a query, each with how much it counts.
 * @typedef {Map<string, number>} Readings
 */

// `benchmarks/search_quality.py` measures these figures.
const Weight = { NAME: 2, SUMMARY: 1, REST: 0.5, TAUGHT: 0.3 };
const Trust = { TYPO: 0.9, SYNONYM: 0.85, STARTED: 0.6 };
const SATURATION = 1.5;
const LENGTH_EFFECT = 0.4;
const SHARE_OF_OTHER_READINGS = 0.15;
const RARITY_KEPT_IF_ABSENT = 0.5;
const RARITY_KEPT_IF_BLAND = 0.4;
const EFFECT_OF_COVERAGE = 0.25;
const GAIN_OF_A_PHRASE = 0.2;
const MOST_REREAD = 12;
const LEAST_SCORE = 0.25; // of the rarity of a word that one term has
const LEAST_COVERAGE = 0.3;
const LEAST_SHARE_OF_THE_BEST = 0.35;
const SHORTEST_START = 3;
const MOST_GUESSES = 12;
const MOST_WORDS = 16;

export class Descriptions {
  /**
   * For each stem, pairs of numbers: a term's position, and how much of the stem it has.
   * @type {Map<string, number[]>}
   */
  #postings = new Map();
  /**
   * How often each word is written.
   * @type {Map<string, number>}
   */
  #counts = new Map();
  /** @type {Term[]} */
  #terms = [];
  /** @type {number[]} */
  #lengths = [];
  #totalLength = 0;
  /**
   * Each keystroke asks again about the words before it.
   * @type {Map<string, string[]>}
   */
  #slips = new Map();
  #minor;
  #bland;
  /** @type {Map<string, string[]>} */
  #synonyms = new Map();

  /** @param {SearchWords} words */
  constructor(words) {
    this.#minor = new Set(wordsIn(words.minor));
    this.#bland = new Set(wordsIn(words.bland).map(stemOf));
    for (const group of words.synonyms) {
      const stems = wordsIn(group).map(stemOf);
      for (const stem of stems) this.#synonyms.set(stem, [...stems, ...(this.#synonyms.get(stem) ?? [])]);
    }
  }

  /** @param {Term} term */
  add(term) {
    const position = this.#terms.push(term) - 1;
    let length = 0;
    for (const [words, weight] of textsOf(term.record)) {
      for (const word of words) {
        if (this.#minor.has(word)) continue;
        this.#counts.set(word, (this.#counts.get(word) ?? 0) + 1);
        this.#post(stemOf(word), position, weight);
        length += weight;
      }
    }
    this.#lengths.push(length);
    this.#totalLength += length;
  }

  /**
   * @param {string} stem
   * @param {number} position
   * @param {number} weight
   */
  #post(stem, position, weight) {
    const postings = this.#postings.get(stem);
    if (!postings) this.#postings.set(stem, [position, weight]);
    else if (postings.at(-2) === position) postings[postings.length - 1] += weight;
    else postings.push(position, weight);
  }

  /**
   * The word itself if some text has it, or else the likeliest of which it is a slip.
   * @param {string} word
   */
  corrected(word) {
    return this.#isKnown(word) ? word : (this.#slipsOf(word)[0] ?? word);
  }

  /**
   * Best first. A hit is strong if it has several of the words, and much of what the query says.
   * @param {string[]} words
   * @returns {Hit[]}
   */
  find(words) {
    const telling = [...new Set(words)].filter((word) => !this.#minor.has(word)).slice(0, MOST_WORDS);
    const readings = telling.map((word) => this.#readings(word, word === words.at(-1)));
    const { scores, coverage, matched } = this.#tally(readings);
    const stems = new Set(readings.flatMap((each) => [...each.keys()]));
    const found = [];
    for (let position = 0; position < scores.length; position++) {
      if (!matched[position] || coverage[position] < LEAST_COVERAGE) continue;
      const term = this.#terms[position];
      const score = scores[position] * coverage[position] ** EFFECT_OF_COVERAGE;
      found.push({ term, stems, score, isStrong: matched[position] > 1, hasAll: matched[position] === telling.length });
    }
    found.sort((a, b) => b.score - a.score);
    const best = found.splice(0, MOST_REREAD);
    for (const hit of best) hit.score *= 1 + GAIN_OF_A_PHRASE * this.#phrasesIn(hit.term, readings);
    found.unshift(...best.sort((a, b) => b.score - a.score));
    const least = Math.max(LEAST_SHARE_OF_THE_BEST * found[0]?.score, LEAST_SCORE * this.#rarity(1));
    for (const hit of found) hit.isStrong &&= hit.score >= least;
    return found.filter((hit) => hit.isStrong || hit.hasAll);
  }

  /**
   * How many pairs of neighbours in the query are neighbours in the term's texts too.
   * @param {Term} term
   * @param {Readings[]} readings
   */
  #phrasesIn(term, readings) {
    const words = textsOf(term.record).flatMap(([text]) => [...text]);
    const stems = words.filter((word) => !this.#minor.has(word)).map(stemOf);
    const neighbours = readings.slice(1).filter((second, at) => {
      const first = readings[at];
      return stems.some((stem, position) => first.has(stem) && second.has(stems[position + 1]));
    });
    return neighbours.length;
  }

  /**
   * By term: its score, the share of the query that it covers, and how many of the words it has.
   * @param {Readings[]} readings
   */
  #tally(readings) {
    const count = this.#terms.length;
    const scores = new Float32Array(count);
    const coverage = new Float32Array(count);
    const matched = new Uint8Array(count);
    let whole = 0;
    for (const each of readings) {
      const rarity = this.#rarityOfMeaning(each);
      whole += rarity;
      const ofWord = this.#scores(each, rarity);
      for (let position = 0; position < count; position++) {
        if (!ofWord[position]) continue;
        scores[position] += ofWord[position];
        coverage[position] += rarity;
        matched[position] += 1;
      }
    }
    return { scores, coverage: coverage.map((part) => part / whole), matched };
  }

  /**
   * By term, the score of its best reading of one word.
   * @param {Readings} readings
   * @param {number} mostRarity So that a rare synonym cannot outweigh the word itself.
   */
  #scores(readings, mostRarity) {
    const scores = new Float32Array(this.#terms.length);
    const usualLength = this.#totalLength / this.#terms.length;
    for (const [stem, trust] of readings) {
      const postings = this.#postings.get(stem) ?? [];
      const weight = trust * Math.min(this.#rarity(this.#holders(stem)), mostRarity);
      for (let at = 0; at < postings.length; at += 2) {
        const position = postings[at];
        const amount = postings[at + 1];
        const length = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * this.#lengths[position]) / usualLength;
        scores[position] = Math.max(scores[position], (weight * amount) / (amount + SATURATION * length));
      }
    }
    return scores;
  }

  /**
   * "Bought" may be rare in a glossary, but it says little if "buy" is everywhere.
   * @param {Readings} readings
   */
  #rarityOfMeaning(readings) {
    let holders = 0;
    for (const [stem, trust] of readings) holders += this.#holders(stem) * (trust === 1 ? 1 : SHARE_OF_OTHER_READINGS);
    const [first] = readings.keys();
    let rarity = this.#rarity(holders);
    if (!holders) rarity *= RARITY_KEPT_IF_ABSENT;
    if (this.#bland.has(first)) rarity *= RARITY_KEPT_IF_BLAND;
    return rarity;
  }

  /** @param {string} stem */
  #holders(stem) {
    return (this.#postings.get(stem)?.length ?? 0) / 2;
  }

  /** @param {number} holders */
  #rarity(holders) {
    return Math.log(1 + (this.#terms.length - holders + 0.5) / (holders + 0.5));
  }

  /**
   * The word as typed comes first, unless it is unknown and something else is likelier.
   * @param {string} word
   * @param {boolean} mayBeUnfinished
   * @returns {Readings}
   */
  #readings(word, mayBeUnfinished) {
    /** @type {Readings} */
    const readings = new Map();
    const add = (/** @type {string} */ stem, /** @type {number} */ trust) =>
      readings.has(stem) || readings.set(stem, trust);
    if (!this.#isKnown(word)) {
      for (const other of this.#slipsOf(word)) add(stemOf(other), Trust.TYPO);
    }
    add(stemOf(word), 1);
    for (const stem of this.#synonyms.get(stemOf(word)) ?? []) add(stem, Trust.SYNONYM);
    if (mayBeUnfinished && word.length >= SHORTEST_START && !this.#isKnown(word)) {
      for (const other of this.#commonest((known) => known.startsWith(word))) add(stemOf(other), Trust.STARTED);
    }
    return readings;
  }

  /** @param {string} word */
  #isKnown(word) {
    return this.#minor.has(word) || this.#postings.has(stemOf(word)) || this.#synonyms.has(stemOf(word));
  }

  /** @param {string} word */
  #slipsOf(word) {
    const found = this.#slips.get(word) ?? this.#commonest((known) => slips(word, known) !== undefined);
    this.#slips.set(word, found);
    return found;
  }

  /** @param {(word: string) => boolean} isWanted */
  #commonest(isWanted) {
    /** @type {[string, number][]} */
    const wanted = [];
    this.#counts.forEach((count, word) => {
      if (isWanted(word)) wanted.push([word, count]);
    });
    wanted.sort((a, b) => b[1] - a[1]);
    return wanted.slice(0, MOST_GUESSES).map(([word]) => word);
  }
}

/**
 * @param {SearchRecord} record
 * @returns {[Iterable<string>, number][]}
 */
function textsOf(record) {
  return [
    [new Set(wordsIn([...record.names, ...(record.avoid ?? [])].join(" "))), Weight.NAME],
    [wordsIn(withoutTags(record.summary)), Weight.SUMMARY],
    [wordsIn(record.rest ?? ""), Weight.REST],
    [wordsIn(record.taught ?? ""), Weight.TAUGHT],
  ];
}

/** @param {string} html */
function withoutTags(html) {
  return html
    .replace(/<br>|&(?!amp)#?\w+;/g, " ")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&amp;", "&");
}
