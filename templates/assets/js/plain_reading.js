// The reader's switch for underlines and popovers. The browser remembers it.
import { label, settings } from "./data.js";
import { content, element, isReadingPlainly, onEveryPage, PLAIN, TERM_LINK, withStorage } from "./dom.js";

export function setUpPlainReading() {
  recall();
  addEventListener("storage", recall); // from another tab
  addEventListener("pageshow", recall); // on a page that the Back button kept
  onEveryPage(() => {
    const hasTerms = settings() && content().querySelector(`.glossgen, ${TERM_LINK}`);
    if (hasTerms && !content().querySelector(".glossgen-switch")) content().append(plainSwitch());
  });
}

/** There is one at the foot of the page, and one in the popover. */
export function plainSwitch() {
  const button = element("button", { type: "button", onclick: toggle }, caption());
  return element("p", { className: "glossgen-switch" }, button);
}

function caption() {
  return label(isReadingPlainly() ? "show_terms" : "hide_terms");
}

function recall() {
  apply(withStorage(() => localStorage.getItem(PLAIN) !== null) ?? isReadingPlainly());
}

function toggle() {
  const isPlain = !isReadingPlainly();
  withStorage(() => (isPlain ? localStorage.setItem(PLAIN, "yes") : localStorage.removeItem(PLAIN)));
  apply(isPlain);
}

/** @param {boolean} isPlain */
function apply(isPlain) {
  document.documentElement.toggleAttribute(`data-${PLAIN}`, isPlain);
  for (const button of document.querySelectorAll(".glossgen-switch > button")) button.textContent = caption();
}
