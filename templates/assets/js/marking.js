// Marks a term in the section that a link to one of its places lands on, and brings it into view.
import {
  content,
  elementFor,
  headerHeight,
  linkOf,
  markMatches,
  onEveryPage,
  opensNewTab,
  withStorage,
} from "./dom.js";
import { unfold } from "./folds.js";
import { pushAddress, settle } from "./scrolling.js";

const STORE = "glossgen-mark";
const LIFETIME = 60_000;
const HEADING = "h1, h2, h3, h4, h5, h6";
const UNMARKED = "pre, code, svg, math, script, style, .glossgen-popover, .glossgen-key-terms, .glossgen-mark";
const EVERYTHING = /.+/gs;
const SYNTAX = /[\\^$.*+?()[\]{}|/]/g;
const GAP_ABOVE_THE_HEADING = 20;
/** The share of the window within which a term is in view, with some of its sentence below it. */
const IN_VIEW = 0.85;

/** @typedef {{ url: string, mark: string, time: number, isToRead: boolean }} Journey */

export function setUpMarking() {
  document.addEventListener("click", setOut, true);
  document.addEventListener("auxclick", setOut, true);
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
  // A step of a reading path is a section to read from its start.
  const journey = { url: placeOf(link), mark, time: Date.now(), isToRead: Boolean(link.closest(".glossgen-way")) };
  const staysHere = link.pathname === location.pathname && link.origin === location.origin;
  if (staysHere && event.type === "click" && !opensNewTab(event) && !event.shiftKey && isChapter()) {
    // The browser or the theme would load the page again, and keep no way back to here.
    event.preventDefault();
    event.stopPropagation();
    pushAddress(journey.url);
    showTerm(journey);
  } else {
    withStorage(() => localStorage.setItem(STORE, JSON.stringify(journey)));
  }
}

/**
 * In "Chapter › Section", the chapter's link leads to the term in that section too.
 * @param {HTMLAnchorElement} link
 */
function placeOf(link) {
  const next = link.nextElementSibling;
  const isSection = next instanceof HTMLAnchorElement && next.pathname === link.pathname;
  return isSection && !link.hash ? next.href : link.href;
}

function isChapter() {
  return !document.querySelector(".glossgen");
}

function arrive() {
  /** @type {Journey | null} */
  const journey = JSON.parse(withStorage(() => localStorage.getItem(STORE)) ?? "null");
  if (!journey || new URL(journey.url).pathname !== location.pathname) return;
  localStorage.removeItem(STORE);
  if (Date.now() - journey.time < LIFETIME && isChapter()) showTerm(journey);
}

/**
 * The window starts at the section's heading, unless the term is too far below that.
 * @param {Journey} journey
 */
function showTerm(journey) {
  markTerm(journey);
  const heading = elementFor(new URL(journey.url).hash);
  const marks = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".glossgen-mark")]);
  const stressed = marks.find((mark) => heading?.contains(mark) || mark.closest("strong, b, dfn, dt"));
  const shown = stressed ?? marks[0] ?? heading;
  if (shown) {
    unfold(shown);
    shown.tabIndex = -1;
    shown.focus({ preventScroll: true });
  }
  settle(() => {
    const top = heading ? scrollY + heading.getBoundingClientRect().top - headerHeight() - GAP_ABOVE_THE_HEADING : 0;
    scrollTo({ top, behavior: "instant" });
    if (journey.isToRead || !shown || shown.getBoundingClientRect().bottom < innerHeight * IN_VIEW) return;
    shown.scrollIntoView({ block: "center", behavior: "instant" });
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
