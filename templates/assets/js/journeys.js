// Takes the reader from a link to one of a term's places to the term itself.
import { elementFor, headerHeight, linkOf, onEveryPage, opensNewTab, withStorage } from "./dom.js";
import { unfold } from "./folds.js";
import { markTerm } from "./marking.js";
import { pushAddress, settle } from "./scrolling.js";

const STORE = "glossgen-mark";
const LIFETIME = 60_000;
const GAP_ABOVE_THE_HEADING = 20;
/** The share of the window within which a term is in view, with some of its sentence below it. */
const IN_VIEW = 0.85;

/** @typedef {{ url: string, mark: string, time: number, isToRead: boolean }} Journey */

export function setUpJourneys() {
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
  const { hash } = new URL(journey.url);
  markTerm(journey.mark, hash);
  const heading = elementFor(hash);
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
