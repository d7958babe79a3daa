// Highlights a term in a section of a chapter.
import { content, elementFor, markMatches } from "./dom.js";

const HEADING = "h1, h2, h3, h4, h5, h6";
const UNMARKED = "pre, code, svg, math, script, style, .glossgen-popover, .glossgen-key-terms, .glossgen-mark";
const EVERYTHING = /.+/gs;
const SYNTAX = /[\\^$.*+?()[\]{}|/]/g;

/**
 * A mark is as `mark_for` in places.py writes it. A reading path joins those of several terms, with spaces between ids.
 * @param {string} mark
 * @param {string} anchor
 */
export function markTerm(mark, anchor) {
  for (const old of document.querySelectorAll(".glossgen-mark")) old.replaceWith(...old.childNodes);
  const [inAnyCase, asWritten = ""] = mark.split("||");
  const [ids, ...names] = inAnyCase.split("|");
  const exactNames = asWritten.split("|");
  const pattern = patternFor([...names, ...exactNames].filter(Boolean), exactNames);
  for (const text of textsOf(anchor)) {
    const linked = text.parentElement?.closest("a.glossgen-term")?.getAttribute("data-term");
    if (linked && !ids.split(" ").includes(linked)) continue;
    markMatches(text, [...text.data.matchAll(linked ? EVERYTHING : pattern)], "glossgen-mark");
  }
}

/**
 * Any of the names as whole words, with a hyphen for a space and perhaps a plural ending.
 * @param {string[]} names
 * @param {string[]} exactNames Those of them that match only as written.
 */
function patternFor(names, exactNames) {
  const longestFirst = names.sort((one, other) => other.length - one.length);
  const forms = longestFirst.map((name) => {
    const form = `${name.replace(SYNTAX, "\\$&")}(?:e?s)?`;
    const cased = exactNames.includes(name) ? form : form.replace(/\p{L}/gu, eitherCase);
    return cased.replace(/[\s-]+/g, "[\\s-]+");
  });
  const letter = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\d]";
  return new RegExp(`(?<!${letter})(?:${forms.join("|")})(?!${letter})`, "gu");
}

/** @param {string} letter */
function eitherCase(letter) {
  return `[${letter}${letter.toLowerCase()}${letter.toUpperCase()}]`;
}

/**
 * The text of a section and those below it, or of the whole page.
 * @param {string} anchor
 */
function textsOf(anchor) {
  const heading = elementFor(anchor);
  const walker = document.createTreeWalker(content(), NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  if (heading) walker.currentNode = heading;
  const texts = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (heading && node instanceof Element && node.matches(HEADING) && node.tagName <= heading.tagName) break;
    if (node instanceof Text && !node.parentElement?.closest(UNMARKED)) texts.push(node);
  }
  return texts;
}
