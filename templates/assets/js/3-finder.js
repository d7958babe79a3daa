// Ranks terms for a query. It knows nothing of the page.
const [AS_WRITTEN, SAME, INFLECTED, PREFIX, WORDS, TYPO] = [0, 1, 2, 3, 4, 5];
const UNACCENTED = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const MINOR_WORD = /^(and|the|for|with|from|per)$/;
const finders = new Map();

// Lower case, with no accents or apostrophes, and single spaces between words.
const plain = (text) => text.toLowerCase().normalize("NFKD")
  .replace(/[\u0300-\u036f\u064b-\u065f'’]/g, "")
  .replace(/[øłđıßæœ]/g, (letter) => UNACCENTED[letter])
  .replace(/[^\p{L}\p{N}\p{M}\p{So}+#*&]+/gu, " ")
  .trim();

// Both sides get the American spelling, so it does not matter if a word is changed that need not be.
const american = (text) => text
  .replace(/(\w\w[iy])s(?=e|ing|at|ab)/g, "$1z")
  .replace(/(\w{3})our/g, "$1or")
  .replace(/([tb])re(?=s?\b)/g, "$1er")
  .replace(/ell(?=ing|ed|er)/g, "el")
  .replace(/ogue/g, "og")
  .replace(/gramme/g, "gram");

const singular = (key) => key.replace(/ies$/, "y").replace(/(ices|[ie]x)$/, "x").replace(/(s|x|ch|sh)(es|is|e)?s?$/, "$1").replace(/s$/, "");

const withoutTags = (html) => html.replace(/<br>|&(?!amp)\w+;/g, " ").replace(/<[^>]*>/g, "").replaceAll("&amp;", "&");

function spelt(text) {
  const asTyped = plain(text);
  const spaced = american(asTyped);
  const key = spaced.replaceAll(" ", "");
  return { text, spaced: ` ${spaced}`, key, stem: singular(key), typed: asTyped.replaceAll(" ", "") };
}

// Edits between two words, a swap counting as one; more than `most` is not told apart.
function distance(a, b, most) {
  let before;
  let last = [];
  for (let j = 0; j <= b.length; j++) last.push(j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    let least = i;
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], before[j - 2] + 1);
      least = Math.min(least, row[j]);
    }
    if (least > most) return least;
    [before, last] = [last, row];
  }
  return last[b.length];
}

function nameRank(name, query, words) {
  if (name.text === query.text) return AS_WRITTEN;
  if (!query.key) return;
  if (name.key === query.key) return SAME;
  if (query.stem.length > 2 && name.stem === query.stem) return INFLECTED;
  if (name.key.startsWith(query.key) || name.typed.startsWith(query.typed)) return PREFIX;
  if (words.length && words.every((word) => name.spaced.includes(word))) return WORDS;
}

// One edit makes another word of most short ones, so those are forgiven only a swap.
function typoRank(name, { key }) {
  const most = key.length > 9 ? 2 : 1;
  if (key.length < 4 || Math.abs(name.key.length - key.length) > most) return;
  if (name.key[0] !== key[0] && (key.length < 7 || !(name.key[0] === key[1] || name.key[1] === key[0] || name.key[1] === key[1]))) return;
  if (key.length === 4 && name.key.length < 5 && [...name.key].sort().join() !== [...key].sort().join()) return;
  const edits = distance(key, name.key, most);
  if (edits <= most && key.replace(/\D/g, "") === name.key.replace(/\D/g, "")) return TYPO + edits / 4;
}

function rankBy(terms, rankOf) {
  const hits = [];
  for (const term of terms) {
    let best;
    for (const name of term.names) {
      const rank = rankOf(name);
      if (rank === undefined) continue;
      const score = rank * 1e4 + name.key.length * 2 + (name === term.names[0] ? 0 : 1);
      if (!best || score < best.score) best = { term, score };
    }
    if (best) hits.push(best);
  }
  return hits;
}

class Finder {
  constructor(index) {
    this.terms = index.terms.map(([id, title, names, page, categories, summary, rest]) => (
      { id, title, names: names.map(spelt), page: index.pages[page], categories, summary, rest }
    ));
  }

  // Only the filter looks inside definitions, so only it pays for this.
  readDefinitions() {
    for (const term of this.terms) {
      term.text ??= ` ${american(plain(`${withoutTags(term.summary)} ${term.rest}`))}`;
    }
  }

  find(text, { terms = this.terms, mentions = false } = {}) {
    const query = spelt(text.trim().slice(0, 200));
    const words = query.spaced.slice(1).split(" ").map((word) => (/^[\0-\u0dff]/.test(word) ? ` ${word}` : word));
    const telling = mentions || (/\d|.{3}|[^\0-\u0dff]/.test(query.key) && !MINOR_WORD.test(query.key));
    let hits = rankBy(terms, (name) => nameRank(name, query, telling ? words : []));
    if (!hits.length) hits = rankBy(terms, (name) => typoRank(name, query));
    const named = hits.sort((a, b) => a.score - b.score).map((hit) => hit.term);
    if (!mentions || !query.key) return named;
    const listed = new Set(named);
    return named.concat(terms.filter((term) => !listed.has(term) && words.every((word) => term.text.includes(word))));
  }
}

async function loadFinder() {
  const name = settings()?.search;
  const index = name && await load(name);
  if (index && !finders.has(name)) finders.set(name, new Finder(index));
  return finders.get(name);
}

const entryUrl = (term) => siteUrl(`${term.page}#${encodeURIComponent(term.id).replace(/%3A|%2B/g, decodeURIComponent)}`);
