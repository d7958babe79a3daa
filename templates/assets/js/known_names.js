// The glossary's names, looked up and compared as `terms/lookups.py` and `terms/files/validation.py` do it.
import { spelt } from "./spelling.js";
import { slips } from "./typos.js";

/**
 * @typedef {object} Known
 * @property {string} id
 * @property {string[]} names The first is its `term`, with any qualifier.
 * @property {boolean} [keepsCase] Its `case_sensitive`.
 */

const BRACKETED = /^(.+) \(([^()]+)\)$/;
// Hyphens and spaces between two other characters.
const GAP = /(?<=[^-\u2010\u2011\u2013\s])[-\u2010\u2011\u2013\s]+(?=[^-\u2010\u2011\u2013\s])/g;
// One character, or one word with a capital after its first letter.
const KEEPS_CASE = /^\S$|^\S+\p{Lu}\S*$/u;

export class KnownNames {
  #byId;
  #byFolded;
  #byKey;

  /** @param {Known[]} terms */
  constructor(terms) {
    this.#byId = new Map(terms.map((term) => [term.id, term]));
    this.#byFolded = indexBy(terms, folded);
    this.#byKey = indexBy(terms, (name) => spelt(name).key);
  }

  /**
   * The terms that a build takes the text to mean. More than one means that it is ambiguous.
   * @param {string} text
   */
  lookup(text) {
    const identified = this.#byId.get(text);
    if (identified) return [identified];
    const named = this.#byFolded.get(folded(text)) ?? [];
    const asWritten = named.filter((term) => term.names.map(spelling).includes(spelling(text)));
    return asWritten.length ? asWritten : named;
  }

  /**
   * The same for a name that the form replaces with an id, so that accents and punctuation need not be right.
   * @param {string} text
   */
  meant(text) {
    const found = this.lookup(text);
    return found.length ? found : (this.#byKey.get(spelt(text).key) ?? []);
  }

  /**
   * What to type for this term and no other.
   * @param {Known} term
   */
  handle(term) {
    const [first, ...others] = this.lookup(term.names[0]);
    return first === term && !others.length ? term.names[0] : term.id;
  }

  /**
   * The terms that have a name already. Case tells "Zero" from "ZeRO", but not "cache" from "Cache".
   * @param {string} name
   */
  holders(name) {
    const written = spelling(name);
    return (this.#byFolded.get(folded(name)) ?? []).filter((term) => {
      const alike = term.names.filter((other) => folded(other) === folded(name)).map(spelling);
      const caseCounts = (/** @type {string} */ other) =>
        KEEPS_CASE.test(written) || (term.keepsCase ?? KEEPS_CASE.test(other));
      return alike.some((other) => other === written || !caseCounts(other));
    });
  }

  /**
   * A term with nearly this name.
   * @param {string} name
   */
  nearest(name) {
    const { key, stems } = spelt(name);
    if (this.#byKey.has(key)) return this.#byKey.get(key)?.[0];
    for (const [other, [term]] of this.#byKey) {
      if (other[0] !== key[0]) continue;
      if (slips(key, other) !== undefined || spelt(term.names[0]).stems === stems) return term;
    }
    return undefined;
  }
}

/**
 * "Port (network)" gives "Port" and "network".
 * @param {string} term
 */
export function splitQualifier(term) {
  return term.match(BRACKETED)?.slice(1) ?? [term, ""];
}

/**
 * JavaScript has no case folding. This also pairs ß with ss, and ı with i.
 * @param {string} name
 */
export function folded(name) {
  return spelling(name).toLowerCase().toUpperCase();
}

/** @param {string} name */
function spelling(name) {
  return name.trim().normalize().replace(GAP, " ").replaceAll("’", "'");
}

/**
 * @param {Known[]} terms
 * @param {(name: string) => string} keyOf
 */
function indexBy(terms, keyOf) {
  /** @type {Map<string, Known[]>} */
  const index = new Map();
  for (const term of terms) {
    for (const key of new Set(term.names.map(keyOf))) {
      if (key) index.set(key, [...(index.get(key) ?? []), term]);
    }
  }
  return index;
}
