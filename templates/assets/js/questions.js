// What a question or a comparison is about.
import { wordsIn } from "./spelling.js";

/** @import { SearchWords } from "./records.js" */

const CLOSING_SIGNS = /^[¿"“']+|[?？؟!,:"”']+$/g;

export class Questions {
  #framing;
  #between;

  /** @param {SearchWords} words */
  constructor(words) {
    this.#framing = new Set(wordsIn(`${words.minor} ${words.asking}`));
    this.#between = new Set(wordsIn(words.between));
  }

  /**
   * The text with more and more of its frame taken off, down to "gqa" for "what does gqa stand for?".
   * A name may itself start or end with such a word, so each step is worth a look. The last may be empty.
   * @param {string} text
   */
  subjects(text) {
    const words = text.split(/\s+/).map((word) => word.replace(CLOSING_SIGNS, ""));
    const leading = this.#framingAtTheStart(words);
    const trailing = this.#framingAtTheStart([...words].reverse());
    const spans = [];
    for (let start = 0; start <= leading; start++) {
      for (let cut = 0; cut <= trailing; cut++) spans.push(words.slice(start, words.length - cut));
    }
    return [...new Set(spans.sort((a, b) => b.length - a.length).map((span) => span.join(" ").trim()))];
  }

  /** @param {string} text */
  isQuestion(text) {
    return this.#framingAtTheStart(text.split(/\s+/)) > 0;
  }

  /**
   * What stands before each framing word, the longest first.
   * @param {string} subject
   */
  openings(subject) {
    const words = subject.split(" ");
    const ends = [...words.keys()].filter((at) => this.#framingAtTheStart([words[at]]));
    return ends.reverse().map((end) => words.slice(0, end).join(" "));
  }

  /**
   * Each way to read the text as two things that are compared.
   * @param {string} text
   */
  comparisons(text) {
    const words = text.split(/\s+/);
    const pairs = [];
    for (const [at, word] of words.entries()) {
      if (this.#between.has(wordsIn(word).join(" "))) {
        pairs.push([words.slice(0, at).join(" "), words.slice(at + 1).join(" ")]);
      }
    }
    return pairs;
  }

  /** @param {string[]} words */
  #framingAtTheStart(words) {
    const first = words.findIndex((word) => !this.#framing.has(wordsIn(word).join(" ")));
    return first < 0 ? words.length : first;
  }
}
