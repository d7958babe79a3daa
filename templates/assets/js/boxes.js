// What is particular to each theme's search box.
import { label } from "./data.js";
import { element } from "./dom.js";
import { withReason } from "./reasons.js";
import { badges, entryUrl, summaryOf, titleOf } from "./terms.js";

/** @import { Hit } from "./ranker.js" */

/**
 * @typedef {object} Box
 * @property {string} input A selector.
 * @property {(input: HTMLInputElement) => Element | null | undefined} results The theme's own, which ours precede.
 * @property {(hit: Hit, position: number) => HTMLAnchorElement} hit
 * @property {boolean} [opensOnEnter] Whether Enter opens the best result.
 * @property {boolean} [hasOfferLast] For a box whose keys go by the order of the links. Our style moves the offer up.
 * @property {string} [shadowStyle] For a box in a shadow root, which our style sheet and the theme's keys miss.
 */

const ABOVE_ANY_SCORE = 1e15;

/**
 * Material's keys work on any link in its result box, and Enter takes the best `data-md-score`.
 * @type {Box}
 */
const material = {
  input: ".md-search__input",
  results: () => document.querySelector(".md-search-result > ol"),
  opensOnEnter: true,
  hasOfferLast: true,
  hit(hit, position) {
    const article = articleOf(hit, "h1");
    article.className = "md-search-result__article md-typeset";
    article.dataset.mdScore = String(ABOVE_ANY_SCORE - position);
    return element("a", { href: entryUrl(hit.term), className: "md-search-result__link", tabIndex: -1 }, article);
  },
};

/** @type {Box} */
const zensical = {
  input: "dialog input[role=combobox][name=search]",
  opensOnEnter: true,
  results(input) {
    const root = /** @type {ShadowRoot} */ (input.getRootNode());
    const list = root.getElementById(input.getAttribute("aria-controls") ?? "");
    return list ?? input.closest("dialog")?.querySelector("[role=status]");
  },
  hit: (hit) => element("a", { href: entryUrl(hit.term), tabIndex: -1 }, articleOf(hit, "h2")),
  shadowStyle: `
    .glossgen-hits > a {
      display: block; margin: 4px 8px; padding: 8px 12px; border-radius: 8px;
      color: var(--md-default-fg-color); font-size: 14px; text-decoration: none;
    }
    .glossgen-hits > a:is(:hover, [aria-current]) { background: #8882; }
    .glossgen-hits h2 { margin: 0; font-size: 15px; }
    .glossgen-hits p { margin: 0.4em 0; }
    .glossgen-offer a { color: inherit; }
    .glossgen-offer, .glossgen-hits > p { margin: 8px 20px; font-size: 13px; }
    .glossgen-match { background: #fc05; color: inherit; }
    .glossgen-reason { font-size: 13px; opacity: 0.85; }
    .glossgen-status { font-size: 11px; font-weight: 400; opacity: 0.8; }
    .glossgen-hits:has([aria-current]) ~ * [aria-selected=true]::before { opacity: 0; }`,
};

/**
 * The `mkdocs` and `readthedocs` themes. ProperDocs' copies have its own name in their ids.
 * @type {Box}
 */
const builtIn = {
  input: "#mkdocs-search-query, #properdocs-search-query",
  results: () => document.querySelector("#mkdocs-search-results, #properdocs-search-results"),
  hit: (hit) => element("a", { href: entryUrl(hit.term) }, articleOf(hit, "h3")),
};

export const BOXES = [material, zensical, builtIn];

/** Close the `mkdocs` theme's dialog, or close Material's box and empty it. */
export function closeThemeSearch() {
  const dismiss = document.querySelector(":is(#mkdocs_search_modal, #properdocs_search_modal).show [data-bs-dismiss]");
  if (dismiss instanceof HTMLElement) {
    dismiss.click();
    // On a phone the dialog was opened from the menu, which would cover the page.
    const menu = document.querySelector(".navbar.fixed-top .navbar-toggler[aria-expanded=true]");
    if (menu instanceof HTMLElement) menu.click();
  }
  const toggle = document.querySelector("#__search:checked");
  const input = document.querySelector(material.input);
  // Zensical has that toggle without the box, and a click on it would open its dialog again.
  if (!(toggle instanceof HTMLElement && input instanceof HTMLInputElement)) return;
  input.value = "";
  input.blur();
  toggle.click();
}

/**
 * @param {Hit} hit
 * @param {"h1" | "h2" | "h3"} level
 */
function articleOf(hit, level) {
  const { term } = hit;
  const heading = element(level, {}, titleOf(term), ...badges([...(term.record.badges ?? []), label("glossary")]));
  return withReason(element("article", {}, heading, summaryOf(term)), hit);
}
