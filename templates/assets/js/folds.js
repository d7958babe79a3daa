// The `<details>` that the reader has opened, which a browser forgets when it loads the page again.
import { TERM_LINK } from "./dom.js";

/** Those of the list that is on show, on a page that has something of ours. */
export function folds() {
  if (!document.querySelector(`.glossgen, ${TERM_LINK}`)) return [];
  const all = /** @type {HTMLDetailsElement[]} */ ([...document.querySelectorAll(":is(article, [role=main]) details")]);
  return all.filter((fold) => !fold.closest("[hidden]"));
}

/** @param {boolean[] | null} wereOpen For each fold, unless the page now shows another list. */
export function reopen(wereOpen) {
  const shown = folds();
  if (shown.length !== wereOpen?.length) return;
  for (const [position, fold] of shown.entries()) fold.open = wereOpen[position];
}
