// The forms in which a name and a query are compared.

/**
 * @typedef {object} Spelling
 * @property {string} text As written.
 * @property {string} spaced Plain and American, with a space before each word.
 * @property {string} key The same with no spaces.
 * @property {string} stem The key in the singular.
 * @property {string} typed The key without the American spelling, which a half-typed word may not have yet.
 */

/** @type {Record<string, string>} */
const UNACCENTED = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const ACCENTS_AND_APOSTROPHES = /[\u0300-\u036f]|[\u064b-\u065f]|['’]/g;
// `+`, `#`, `*` and `&` tell names apart, as in C++ and C#.
const BETWEEN_WORDS = /[^\p{L}\p{N}\p{M}\p{So}+#*&]+/gu;

/**
 * @param {string} text
 * @returns {Spelling}
 */
export function spelt(text) {
  const asTyped = plain(text);
  const words = american(asTyped);
  const key = words.replaceAll(" ", "");
  return { text, spaced: ` ${words}`, key, stem: singular(key), typed: asTyped.replaceAll(" ", "") };
}

/**
 * The `spaced` form alone, for long texts.
 * @param {string} text
 */
export function spaced(text) {
  return ` ${american(plain(text))}`;
}

/**
 * Lower case, with no accents or apostrophes, and single spaces between words.
 * @param {string} text
 */
function plain(text) {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(ACCENTS_AND_APOSTROPHES, "")
    .replace(/[øłđıßæœ]/g, (letter) => UNACCENTED[letter])
    .replace(BETWEEN_WORDS, " ")
    .trim();
}

/**
 * Both sides get the American spelling, so it does not matter if a word is changed that need not be.
 * @param {string} text
 */
function american(text) {
  return text
    .replace(/(\w\w[iy])s(?=e|ing|at|ab)/g, "$1z") // quantise, analysing
    .replace(/(\w{3})our/g, "$1or") // colour
    .replace(/([tb])re(?=s?\b)/g, "$1er") // centre, fibres
    .replace(/ell(?=ing|ed|er)/g, "el") // modelling
    .replace(/ogue/g, "og")
    .replace(/gramme/g, "gram");
}

/**
 * A stem that a noun's singular and plural share. It need not be a word.
 * @param {string} key
 */
function singular(key) {
  return key
    .replace(/ies$/, "y")
    .replace(/(ices|[ie]x)$/, "x") // matrices, matrix
    .replace(/(s|x|ch|sh)(es|is|e)?s?$/, "$1") // analyses, analysis; caches, cache
    .replace(/s$/, "");
}
