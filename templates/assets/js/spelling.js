// The forms in which names, texts and queries are compared.

/**
 * @typedef {object} Spelling
 * @property {string} text As written.
 * @property {string} lower The same in lower case.
 * @property {string} spaced Plain and American, with a space before each word.
 * @property {string} key The same with no spaces.
 * @property {string} singular The key in the singular.
 * @property {string} stems Each word's stem, with a space before and after it.
 * @property {string} typed The key without the American spelling, which a half-typed word may not have yet.
 */

/** From Thai on, most scripts are written without spaces, and one or two characters say much. */
export const UNSPACED = /[\u0e00-\uffff]/;

/** @type {Record<string, string>} */
const UNACCENTED = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", ة: "ه", ى: "ي" };
const ACCENTS_AND_APOSTROPHES = /[\u0300-\u036f]|[\u064b-\u065f]|[\u0640'’]/g;
// `+`, `#`, `*` and `&` tell names apart, as in C++ and C#.
const BETWEEN_WORDS = /[^\p{L}\p{N}\p{M}\p{So}+#*&]+/gu;
// Beside one of these, I is the capital of ı.
const TURKIC_I = /[ıİ]/;
const HAN_OR_KANA = /[\u3040-\u30ff\u3400-\u9fff]/g;

/**
 * Endings to take off, in this order. Both sides lose them, so what is left need not be a word.
 * @type {[RegExp, string][]}
 */
const ENDINGS = [
  [/(..)i(es|ed|er|est|ly)$/, "$1y"],
  [/(..[^siu])s$/, "$1"],
  [/(.{4})(ly|ness|ment|ship|ful)$/, "$1"],
  [/^(.*[aeiouy].*[^e])(ing|ed)$/, "$1"],
  [/(..[aiou])s(ion|ive)$/, "$1d"], // collusion, collude
  [/(.{4})(ization|izer|ize|iz|ism|ivity|ality|ility|ity|ance|ancy|ence|ency|ant|ent|ive|al|ic|est|er|or)$/, "$1"],
  [/(.{4})(ation|ate|at|ion|ic)$/, "$1"],
  [/(...)[aeioy]$/, "$1"], // also the genders of Spanish and Italian
  [/(..)([^\d])\2$/, "$1$2"], // "running" has left "runn"
  [/^[وف]?(?:[بك]?ال|لل)(...)/, "$1"], // Arabic's article, with what may be joined to it
  [/(...)(ات|ون|ين|ه)$/, "$1"],
  [/(...)(ами|ями|ов|ев|ой|ей|ый|ий|ом|ах|[аеиоуыьюя])$/, "$1"],
];

/** @type {Map<string, string>} */
const stems = new Map();

/**
 * @param {string} text
 * @returns {Spelling}
 */
export function spelt(text) {
  const asTyped = plain(text);
  const words = american(asTyped);
  const key = words.replaceAll(" ", "");
  return {
    text,
    lower: TURKIC_I.test(text) ? text.toLocaleLowerCase("tr") : text.toLowerCase(),
    spaced: ` ${words}`,
    key,
    singular: singular(key),
    stems: ` ${words.split(" ").map(stemOf).join(" ")} `,
    typed: asTyped.replaceAll(" ", ""),
  };
}

/**
 * Plain and American. In Chinese and Japanese each character is a word.
 * @param {string} text
 */
export function wordsIn(text) {
  return american(plain(text.replace(HAN_OR_KANA, " $& "))).match(/\S+/g) ?? [];
}

/** @param {string} word One that `wordsIn` gave. */
export function stemOf(word) {
  let stem = stems.get(word);
  if (stem === undefined) {
    stem = word;
    for (const [ending, rest] of ENDINGS) stem = stem.replace(ending, rest);
    stems.set(word, stem);
  }
  return stem;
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
    .replace(/[øłđıßæœةى]/g, (letter) => UNACCENTED[letter])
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
 * What a noun's singular and plural share. It need not be a word.
 * @param {string} key
 */
function singular(key) {
  return key
    .replace(/ies$/, "y")
    .replace(/(ices|[ie]x)$/, "x") // matrices, matrix
    .replace(/(s|x|ch|sh)(es|is|e)?s?$/, "$1") // analyses, analysis; caches, cache
    .replace(/s$/, "");
}
