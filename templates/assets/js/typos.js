// Whether one word is a slip of the fingers for another.

const SHORTEST = 4;
const SHORTEST_WITH_A_WRONG_START = 7;
const SHORTEST_WITH_TWO_SLIPS = 10;

/**
 * How many slips `typed` has, or nothing if it is some other word.
 * @param {string} typed
 * @param {string} word
 */
export function slips(typed, word) {
  if (typed.length < SHORTEST || Math.abs(word.length - typed.length) > 2 || !startsAlike(typed, word))
    return undefined;
  if (lettersMissing(typed, word) > 2) return undefined; // most words end here, before the costly count
  const isLong = typed.length >= SHORTEST_WITH_A_WRONG_START;
  // "tarrif" doubles the wrong letter, which is one slip although it takes two edits.
  if (isLong && typed[0] === word[0] && typed.length === word.length && undoubled(typed) === undoubled(word)) return 1;
  const most = typed.length >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1;
  if (Math.abs(word.length - typed.length) > most) return undefined;
  // One edit makes another word of most short ones, so those are forgiven only a swap.
  const isShort = typed.length === SHORTEST && word.length <= SHORTEST;
  if (isShort && letters(word) !== letters(typed)) return undefined;
  const edits = distance(typed, word, most);
  return edits <= most && digits(typed) === digits(word) ? edits : undefined;
}

/**
 * @param {string} typed
 * @param {string} word
 */
function startsAlike(typed, word) {
  if (word[0] === typed[0]) return true;
  if (typed.length < SHORTEST_WITH_A_WRONG_START) return false;
  return word[0] === typed[1] || word[1] === typed[0] || word[1] === typed[1];
}

/**
 * @param {string} typed
 * @param {string} word
 */
function lettersMissing(typed, word) {
  let missing = 0;
  for (let at = 0; at < typed.length; at++) if (!word.includes(typed[at])) missing++;
  return missing;
}

/** @param {string} word */
function undoubled(word) {
  return word.replace(/(\D)\1/g, "$1");
}

/** @param {string} word */
function letters(word) {
  return [...word].sort().join();
}

/** @param {string} word */
function digits(word) {
  return word.replace(/\D/g, "");
}

/**
 * Edits between two words, a swap counting as one; more than `most` is not told apart.
 * @param {string} a
 * @param {string} b
 * @param {number} most
 */
function distance(a, b, most) {
  /** @type {number[]} */
  let beforeLast = [];
  let last = [];
  for (let j = 0; j <= b.length; j++) last.push(j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    let least = i;
    for (let j = 1; j <= b.length; j++) {
      const replacing = last[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, replacing);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (isSwap) row[j] = Math.min(row[j], beforeLast[j - 2] + 1);
      least = Math.min(least, row[j]);
    }
    if (least > most) return least;
    beforeLast = last;
    last = row;
  }
  return last[b.length];
}
