// What was typed into the form for a new term: what is wrong with it, and its file. It knows nothing of the page.
import { spelt } from "./spelling.js";
import { slips } from "./typos.js";

/**
 * @typedef {{ term: string, definition: string, aliases: string, category: string, related: string, chapter: string }} Typed
 * @typedef {{ id: string, names: string[] }} Known
 * @typedef {{ field: string, label: string, name: string, isFatal: boolean }} Problem
 */

/** @type {Record<string, string>} */
const SIGNS = { "+": " plus ", "#": " sharp ", "*": " star ", "&": " and " };
const UNWRITABLE = /(?![\n\t])[\p{Cc}\p{Cs}\ufeff\ufffe\uffff]/gu;
const NEEDS_NO_QUOTES = /^(?!(?:null|true|false|yes|no|on|off|y|n)$)\p{L}[\p{L}\p{N} ./-]*$/iu;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;
const BRACKETED = /^(.+) \(([^()]+)\)$/;
const LOOKS_SHORT = /^\S+\p{Lu}\S*$|^\S+\d$/u;
// These stay well within the limits of docs/term-files.md.
const TOO_COMPLEX =
  /(?:\[[^[]*){40}|(?:[*_`$<&\\{][^*_`$<&\\{]*){300}|^(?:[ \t]*[>*+-]){12}|^[ \t]{40}|(?:\{[^{}]*){20}/m;
const LONGEST_ID = 30;
// The commas and semicolons of each script, but not those within "1,000" or "TL;DR".
const BETWEEN_NAMES = /(?<!\d)[,،]|[,،](?!\d)|;(?!\S)|[，、､；﹐﹑﹔؛፣፤]/;

export class Proposal {
  #typed;
  #known;
  #taken;

  /**
   * @param {Typed} typed
   * @param {Map<string, Known>} known From `byName`.
   * @param {string[]} taken The ids and file names that are in use.
   */
  constructor(typed, known, taken) {
    this.#typed = typed;
    this.#known = known;
    this.#taken = new Set(taken.map((id) => id.toLowerCase()));
    this.term = oneLine(typed.term);
    this.definition = writable(typed.definition).trim();
    this.aliases = listed(typed.aliases);
    this.related = listed(typed.related);
  }

  get fileName() {
    const spelled = this.term.toLowerCase().replace(/[+#*&]/g, (sign) => SIGNS[sign]);
    const words = spelled.replace(/['’]/g, "").match(/[\p{L}\p{N}][\p{L}\p{N}\p{Mn}\p{Mc}]*/gu) ?? ["term"];
    const wanted = [...words.join("-").normalize()].slice(0, LONGEST_ID).join("").replace(/-$/, "");
    let id = wanted;
    for (let number = 2; this.#taken.has(id) || WINDOWS_DEVICE.test(id); number++) id = `${wanted}-${number}`;
    return `${id}.yml`;
  }

  get yaml() {
    const lines = [`term: ${scalar(this.term)}`];
    if (this.aliases.length) lines.push(`aliases: [${this.aliases.map(scalar).join(", ")}]`);
    lines.push("definition: |", ...this.definition.split("\n").map((line) => line && `  ${line}`));
    const category = oneLine(this.#typed.category);
    if (category) lines.push(`category: ${scalar(category)}`);
    const related = this.related.map((name) => scalar(this.#find(name)?.id ?? name));
    if (related.length) lines.push(`see_also: [${[...new Set(related)].join(", ")}]`);
    if (this.#typed.chapter) lines.push(`chapters: [${scalar(this.#typed.chapter)}]`);
    return `${lines.join("\n")}\n`;
  }

  /** Those that would fail `glossgen check` are fatal. */
  get problems() {
    const references = [...this.definition.matchAll(/\[\[(\p{L}[^[\]|#]*)[|\]]/gu)].map((found) => found[1]);
    const problems = [
      ...namesIn(this.term).flatMap((name) => this.#clash("term", name)),
      ...this.aliases.flatMap((name) => this.#clash("aliases", name)),
      ...this.related.filter((name) => !this.#find(name)).map((name) => problem("related", "not_a_term", name)),
      ...references
        .filter((name) => !this.#isTerm(name))
        .map((name) => problem("definition", "not_a_term", name, false)),
    ];
    if (TOO_COMPLEX.test(this.definition)) problems.push(problem("definition", "too_complex", ""));
    return problems;
  }

  /**
   * The names in a field of which `problems` has nothing to say.
   * @param {"term" | "aliases"} field
   */
  newNames(field) {
    const names = field === "term" ? namesIn(this.term) : this.aliases;
    return names.filter((name) => !this.#clash(field, name).length);
  }

  /** @param {string} name */
  #find(name) {
    return this.#known.get(keyOf(name));
  }

  /** @param {string} name */
  #isTerm(name) {
    return this.#find(name) ?? this.#find(name.replace(/s$/, ""));
  }

  /**
   * @param {string} field
   * @param {string} name
   */
  #clash(field, name) {
    const same = this.#find(name);
    if (same) return [problem(field, "exists", same.names[0])];
    const { key, stems } = spelt(name.replace(BRACKETED, "$1"));
    for (const [other, term] of this.#known) {
      const isAlike =
        key && other[0] === key[0] && (slips(key, other) !== undefined || spelt(term.names[0]).stems === stems);
      if (isAlike) return [problem(field, "near_duplicate", term.names[0], false)];
    }
    return [];
  }
}

/**
 * Each term by every name and by its id.
 * @param {Known[]} terms
 */
export function byName(terms) {
  const byId = terms.map((term) => /** @type {const} */ ([keyOf(term.id), term]));
  return new Map([
    ...byId,
    ...terms.flatMap((term) => term.names.map((name) => /** @type {const} */ ([keyOf(name), term]))),
  ]);
}

/** @param {string} name */
function keyOf(name) {
  return spelt(name).key || name.toLowerCase();
}

/**
 * "Solid-state drive (SSD)" is two names, but "Port (network)" is one.
 * @param {string} term
 */
function namesIn(term) {
  const parts = term.match(BRACKETED)?.slice(1) ?? [];
  if (parts.some((part) => LOOKS_SHORT.test(part))) return parts;
  return term ? [term] : [];
}

/**
 * @param {string} field
 * @param {string} label
 * @param {string} name
 * @returns {Problem}
 */
function problem(field, label, name, isFatal = true) {
  return { field, label, name, isFatal };
}

/** @param {string} text */
function writable(text) {
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(UNWRITABLE, "");
}

/** @param {string} text */
function oneLine(text) {
  return writable(text).replace(/\s+/g, " ").trim();
}

/** @param {string} text */
function listed(text) {
  const names = text.split(BETWEEN_NAMES).map(oneLine);
  return [...new Set(names.filter(Boolean))];
}

/**
 * The name that is being typed at the end of a list.
 * @param {string} text
 */
export function lastListed(text) {
  return text.split(BETWEEN_NAMES).at(-1)?.trimStart() ?? "";
}

/** @param {string} text */
function scalar(text) {
  return NEEDS_NO_QUOTES.test(text) ? text : `'${text.replaceAll("'", "''")}'`;
}
