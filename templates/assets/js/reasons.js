// Shows a reader why a term was found.
import { label } from "./data.js";
import { element, markMatches, textNodesIn } from "./dom.js";
import { stemOf, wordsIn } from "./spelling.js";

/** @import { Hit } from "./ranker.js" */

const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[\p{L}\p{N}\p{M}'’]+/gu;
const BETWEEN_SENTENCES = /(?<=[.!?。…])\s+/;

/**
 * Marks the query's words in what is shown of a hit, and adds the name or sentence that has any others.
 * @template {Element} Shown
 * @param {Shown} shown
 * @param {Hit} hit
 */
export function withReason(shown, hit) {
  const { stems, name, term } = hit;
  if (stems) {
    const sentence = sentenceWithMore(hit, stems, shown.textContent ?? "");
    if (sentence) shown.append(reason(element("q", {}, sentence)));
    markStems(shown, stems);
  } else if (name && !term.record.title.includes(name)) {
    const role = label(term.record.avoid?.includes(name) ? "avoid" : "also_called");
    shown.append(reason(`${role}: `, element("mark", { className: "glossgen-match" }, element("bdi", {}, name))));
  }
  return shown;
}

/** @param {(Node | string)[]} parts */
function reason(...parts) {
  return element("p", { className: "glossgen-reason" }, ...parts);
}

/**
 * @param {Hit} hit
 * @param {Set<string>} stems
 * @param {string} shown
 */
function sentenceWithMore({ term: { record } }, stems, shown) {
  const seen = new Set(wordsIn(shown).map(stemOf));
  const unseen = (/** @type {string} */ stem) => stems.has(stem) && !seen.has(stem);
  const sentences = [record.rest ?? "", record.taught ?? ""].flatMap((text) => text.split(BETWEEN_SENTENCES));
  let best = { text: "", count: 0 };
  for (const text of [...record.names, ...(record.avoid ?? []), ...sentences]) {
    const count = new Set(wordsIn(text).map(stemOf).filter(unseen)).size;
    if (count > best.count) best = { text: text.trim(), count };
  }
  return best.text;
}

/**
 * @param {Element} shown
 * @param {Set<string>} stems
 */
function markStems(shown, stems) {
  for (const text of textNodesIn(shown, "math, svg, .glossgen-status, .glossgen-facts")) {
    const matches = [...text.data.matchAll(WORD)].filter(([word]) => stems.has(stemOf(wordsIn(word)[0] ?? "")));
    markMatches(text, matches, "glossgen-match");
  }
}
