// Marks a term in the section that a link to one of its places lands on.
import { elementFor, linkOf, markMatches, onEveryPage, withStorage } from "./dom.js";

const STORE = "glossgen-mark";
const LIFETIME = 60_000;
const HEADING = "h1, h2, h3, h4, h5, h6";
const UNMARKED = "pre, code, svg, math, script, style, .glossgen-popover, .glossgen-key-terms, .glossgen-mark";
const EVERYTHING = /.+/gs;
const SYNTAX = /[\\^$.*+?()[\]{}|/]/g;

/** @typedef {{ url: string, mark: string, time: number }} Journey */

export function setUpMarking() {
  document.addEventListener("click", setOut, true);
  document.addEventListener("auxclick", setOut, true);
  addEventListener("hashchange", arrive);
  onEveryPage(arrive);
}

/**
 * The term travels in storage, which leaves addresses clean and reaches a new tab too.
 * @param {MouseEvent} event
 */
function setOut(event) {
  const link = linkOf(event, "a[href]:not(.glossgen-term)");
  const mark = link?.closest("[data-mark]")?.getAttribute("data-mark");
  if (!link || !mark) return;
  withStorage(() => localStorage.setItem(STORE, JSON.stringify({ url: link.href, mark, time: Date.now() })));
  if (link.pathname === location.pathname) setTimeout(arrive);
}

function arrive() {
  withStorage(() => {
    const journey = /** @type {Journey | null} */ (JSON.parse(localStorage.getItem(STORE) ?? "null"));
    if (!journey || new URL(journey.url).pathname !== location.pathname) return;
    localStorage.removeItem(STORE);
    if (Date.now() - journey.time < LIFETIME && !document.querySelector(".glossgen")) markTerm(journey);
  });
}

/**
 * A mark is as `mark_for` in places.py writes it. A reading path joins those of several terms, with spaces between ids.
 * @param {Journey} journey
 */
function markTerm(journey) {
  for (const old of document.querySelectorAll(".glossgen-mark")) old.replaceWith(...old.childNodes);
  const [inAnyCase, asWritten = ""] = journey.mark.split("||");
  const [ids, ...names] = inAnyCase.split("|");
  const exactNames = asWritten.split("|");
  const pattern = patternFor([...names, ...exactNames].filter(Boolean), exactNames);
  for (const text of textsOf(new URL(journey.url).hash)) {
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
  const content = document.querySelector("article, [role=main]") ?? document.body;
  const heading = elementFor(anchor);
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  if (heading) walker.currentNode = heading;
  const texts = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (heading && node instanceof Element && node.matches(HEADING) && node.tagName <= heading.tagName) break;
    if (node instanceof Text && !node.parentElement?.closest(UNMARKED)) texts.push(node);
  }
  return texts;
}
