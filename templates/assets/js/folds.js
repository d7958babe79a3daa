// The `<details>` and content tabs that the reader has opened, which a browser forgets when it loads the page again.
import { content } from "./dom.js";

const TAB = ".tabbed-set > input";

/** Whether each is open, in the list that is on show. */
export function openFolds() {
  return folds().map((fold) => (fold instanceof HTMLInputElement ? fold.checked : fold.open));
}

/** @param {boolean[]} wereOpen For each fold, unless the page now shows another list. */
export function reopen(wereOpen) {
  const shown = folds();
  if (shown.length !== wereOpen.length) return;
  for (const [position, fold] of shown.entries()) {
    if (fold instanceof HTMLDetailsElement) fold.open = wereOpen[position];
    else if (wereOpen[position]) choose(fold);
  }
}

/**
 * Open each fold and tab that this is in.
 * @param {Element} hidden
 */
export function unfold(hidden) {
  for (let part = hidden; part.parentElement; part = part.parentElement) {
    const around = part.parentElement;
    if (around instanceof HTMLDetailsElement && !part.matches("summary")) around.open = true;
    if (part.matches(".tabbed-block, .tabbed-content:not(:has(> .tabbed-block))")) choose(tabOf(part));
  }
}

/**
 * The panels are in the order of their tabs, in both styles of `pymdownx.tabbed`.
 * @param {Element} panel
 */
function tabOf(panel) {
  const panels = [...(panel.parentElement?.children ?? [])].filter((each) => each.className === panel.className);
  const tabs = panel.closest(".tabbed-set")?.querySelectorAll(":scope > input");
  return tabs?.[panels.indexOf(panel)];
}

/**
 * A click, so that the theme moves its own marker.
 * @param {Element | undefined} tab
 */
function choose(tab) {
  if (tab instanceof HTMLInputElement && !tab.checked) tab.click();
}

function folds() {
  const all = /** @type {(HTMLDetailsElement | HTMLInputElement)[]} */ ([
    ...content().querySelectorAll(`details, ${TAB}`),
  ]);
  return all.filter((fold) => !fold.closest("[hidden]"));
}
