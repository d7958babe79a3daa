// What was typed into the form for a new term: what is wrong with it, and its file. It knows nothing of the page.
import { folded, splitQualifier } from "./known_names.js";

/** @import { Known, KnownNames } from "./known_names.js" */

/**
 * @typedef {Record<(typeof FIELDS)[number], string>} Typed
 * @typedef {(typeof NAME_FIELDS)[number]} NameField
 * @typedef {{ field: string, label: string, name: string, isFatal: boolean }} Problem
 */

export const NAME_FIELDS = /** @type {const} */ (["term", "abbreviation", "aliases"]);
export const FIELDS = /** @type {const} */ ([...NAME_FIELDS, "definition", "category", "related", "chapter"]);

/** @type {Record<string, string>} */
const SIGNS = { "+": " plus ", "#": " sharp ", "*": " star ", "&": " and " };
const UNWRITABLE = /(?![\n\t])[\p{Cc}\p{Cs}\ufeff\ufffe\uffff]/gu;
const NEEDS_NO_QUOTES = /^(?!(?:null|true|false|yes|no|on|off|y|n)$)\p{L}[\p{L}\p{N} ./-]*$/iu;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;
const LOOKS_SHORT = /^\S.*[\p{Lu}\p{N}]/u;
const INITIAL = /(?<!\p{L})\p{L}|\p{Lu}/gu;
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
   * @param {KnownNames} known
   * @param {string[]} taken The ids and file names that are in use.
   */
  constructor(typed, known, taken) {
    this.#typed = typed;
    this.#known = known;
    this.#taken = new Set(taken.map((id) => id.toLowerCase()));
    this.term = oneLine(typed.term);
    this.abbreviation = oneLine(typed.abbreviation);
    this.definition = writable(typed.definition).trim();
    this.aliases = listed(typed.aliases);
    this.related = this.#rejoined(typed.related.split(BETWEEN_NAMES).map(oneLine).filter(Boolean));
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
    if (this.abbreviation) lines.push(`abbreviation: ${scalar(this.abbreviation)}`);
    if (this.aliases.length) lines.push(`aliases: [${this.aliases.map(scalar).join(", ")}]`);
    lines.push("definition: |", ...this.definition.split("\n").map((line) => line && `  ${line}`));
    const category = oneLine(this.#typed.category);
    if (category) lines.push(`category: ${scalar(category)}`);
    const related = this.related.map((name) => scalar(this.#idOf(name)));
    if (related.length) lines.push(`see_also: [${[...new Set(related)].join(", ")}]`);
    if (this.#typed.chapter) lines.push(`chapters: [${scalar(this.#typed.chapter)}]`);
    // Without a scope, the other meaning would lose links, and references to it by name would be ambiguous.
    if (this.#isHomonym) lines.push(`scope: [${scalar(this.#typed.chapter || "none")}]`);
    return `${lines.join("\n")}\n`;
  }

  /** Those that would fail `glossgen check` are fatal. */
  get problems() {
    const references = [...this.definition.matchAll(/\[\[(\p{L}[^[\]|#]*)[|\]]/gu)].map((found) => found[1]);
    const problems = [
      ...NAME_FIELDS.flatMap((field) => this.#namesIn(field).flatMap((name) => this.#clash(field, name))),
      ...this.related.flatMap((name) => this.#unresolved("related", name, this.#known.meant(name))),
      ...references.flatMap((name) => this.#unresolved("definition", name, this.#referredTo(name))),
    ];
    if (TOO_COMPLEX.test(this.definition)) problems.push(problem("definition", "too_complex", ""));
    return problems;
  }

  /**
   * The names in a field of which `problems` has nothing to say.
   * @param {NameField} field
   */
  newNames(field) {
    return this.#namesIn(field).filter((name) => !this.#clash(field, name).length);
  }

  /** @param {NameField} field */
  #namesIn(field) {
    if (field === "aliases") return this.aliases;
    if (field === "abbreviation") return listOf(this.abbreviation);
    const [name, bracket] = splitQualifier(this.term);
    return this.#qualifier ? [name] : listOf(name, bracket);
  }

  /** "Solid-state drive (SSD)" is two names, but "Cache (CPU)" is one with a qualifier. */
  get #qualifier() {
    const [name, bracket] = splitQualifier(this.term);
    return mayAbbreviate(bracket, name) || mayAbbreviate(name, bracket) ? "" : bracket;
  }

  get #isHomonym() {
    const names = NAME_FIELDS.flatMap((field) => this.#namesIn(field));
    return Boolean(this.#qualifier) && names.some((name) => this.#known.holders(name).length);
  }

  /**
   * A name may have commas of its own, as "First in, first out" has.
   * @param {string[]} pieces
   */
  #rejoined(pieces) {
    const names = new Set();
    while (pieces.length) {
      const runs = pieces.map((_, last) => pieces.slice(0, last + 1).join(", "));
      const longest = Math.max(
        runs.findLastIndex((run) => this.#known.lookup(run).length),
        0,
      );
      names.add(runs[longest]);
      pieces.splice(0, longest + 1);
    }
    return [...names];
  }

  /** @param {string} name */
  #idOf(name) {
    const terms = this.#known.meant(name);
    return terms.length === 1 ? terms[0].id : name;
  }

  /** @param {string} name */
  #referredTo(name) {
    const terms = this.#known.lookup(name);
    return terms.length ? terms : this.#known.lookup(name.replace(/s$/, ""));
  }

  /**
   * A reference in the definition is never fatal, since a build knows more of its forms than we do.
   * @param {"related" | "definition"} field
   * @param {string} name
   * @param {Known[]} terms What the name may mean.
   */
  #unresolved(field, name, terms) {
    const isFatal = field === "related";
    if (!terms.length) return [problem(field, "not_a_term", name, isFatal)];
    const handles = terms.map((term) => this.#known.handle(term));
    return terms.length > 1 ? [problem(field, "ambiguous", handles.join(" · "), isFatal)] : [];
  }

  /**
   * @param {NameField} field
   * @param {string} name
   */
  #clash(field, name) {
    const holders = this.#known.holders(name);
    const qualifier = folded(this.#qualifier);
    const same = holders.find((term) => !qualifier || folded(splitQualifier(term.names[0])[1]) === qualifier);
    if (same) return [problem(field, "exists", same.names[0]), problem(field, "other_meaning", "", false)];
    const alike = holders[0] ?? this.#known.nearest(name);
    return alike ? [problem(field, "near_duplicate", alike.names[0], false)] : [];
  }
}

/**
 * True wherever `abbreviates` in `text/abbreviations.py` is, and for a few pairs more. X may stand for "cross".
 * @param {string} short
 * @param {string} long
 */
function mayAbbreviate(short, long) {
  const letters = [...(short.toLowerCase().match(/\p{L}/gu) ?? [])];
  const initials = (long.match(INITIAL) ?? []).join("").toLowerCase();
  const runsThrough = letters.every((letter) => `${long.toLowerCase()}x`.includes(letter));
  return LOOKS_SHORT.test(short) && short.length < long.length && `${initials}x`.includes(letters[0]) && runsThrough;
}

/** @param {string[]} names */
function listOf(...names) {
  return names.filter(Boolean);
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
