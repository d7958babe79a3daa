// The reader's switch for underlines and popovers. The browser remembers it.
import { label, settings } from "./data.js";
import { element, isReadingPlainly, onEveryPage, PLAIN, TERM_LINK, withStorage } from "./dom.js";
import { close } from "./popover.js";

const button = element("button", { type: "button", onclick: toggle });

export function setUpPlainReading() {
  recall();
  addEventListener("storage", recall); // from another tab
  addEventListener("pageshow", recall); // on a page that the Back button kept
  onEveryPage(() => {
    const content = document.querySelector(`.glossgen, ${TERM_LINK}`)?.closest(".md-content__inner, [role=main]");
    if (!content || !settings()) return;
    button.parentElement?.remove();
    content.append(element("p", { className: "glossgen-switch" }, button));
    apply(isReadingPlainly());
  });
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
  if (isPlain) close();
  if (button.isConnected) button.textContent = label(isPlain ? "show_terms" : "hide_terms");
}
