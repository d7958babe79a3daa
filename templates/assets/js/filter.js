// The glossary's own filter. Matches are listed best first, from every letter of a split glossary.
import { closeThemeSearch } from "./boxes.js";
import { label, settings } from "./data.js";
import { element, linkOf, onEveryPage, opensNewTab } from "./dom.js";
import { conceptResult, entryResult, topicResults } from "./results.js";
import { loadRanker } from "./terms.js";

/** @import { Ranker, Term } from "./ranker.js" */

const FORM = "form.glossgen-filter";
const PAGE_OF_RESULTS = 20;
// Changing the address is slow, and Safari limits how often.
const ADDRESS_DELAY = 150;

/** @type {Filter | undefined} */
let current;

export function setUpFilter() {
  // Themes read `?q=` too and open their search box, which would cover the filter.
  document.addEventListener("show.bs.modal", (event) => {
    if (document.readyState !== "complete" && document.querySelector(FORM)) event.preventDefault();
  });
  document.addEventListener("click", leaveForAnchor, true);
  addEventListener("popstate", () => current?.isOnPage && current.restore());
  onEveryPage(() => {
    const form = document.querySelector(FORM);
    if (form instanceof HTMLFormElement && form.hidden && settings()) current = new Filter(form);
  });
}

/**
 * Any link to an anchor of this page, from a result, a popover or the contents, needs the whole list back.
 * @param {MouseEvent} event
 */
function leaveForAnchor(event) {
  const link = linkOf(event);
  if (!link?.hash || link.pathname !== location.pathname || opensNewTab(event)) return;
  if (!current?.isOnPage || !current.isFiltering) return;
  current.leave();
  history.pushState(null, "", location.pathname);
  location.replace(link.hash);
  event.preventDefault();
  event.stopPropagation(); // instant navigation would follow the link a second time, and scroll elsewhere
}

class Filter {
  #form;
  #query;
  #category;
  #count;
  #body;
  #results;
  #resultOf;
  #addressTimer = 0;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    const page = /** @type {Element} */ (form.closest(".glossgen"));
    this.#form = form;
    this.#query = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
    this.#category = /** @type {HTMLSelectElement | null} */ (form.elements.namedItem("category"));
    this.#count = /** @type {HTMLOutputElement} */ (form.elements.namedItem("count"));
    this.#body = /** @type {HTMLElement} */ (page.querySelector(".glossgen-body"));
    this.#results = /** @type {HTMLElement} */ (page.querySelector(".glossgen-results"));
    this.#resultOf = page.matches(".glossgen-concepts") ? conceptResult : entryResult;

    form.hidden = false;
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = () => {
      this.#update();
      clearTimeout(this.#addressTimer);
      this.#addressTimer = setTimeout(() => this.#remember(), ADDRESS_DELAY);
    };
    this.#query.addEventListener("focus", () => this.#update(), { once: true });
    this.restore();
    if (this.#query.value) {
      closeThemeSearch();
      this.#remember();
      form.scrollIntoView({ block: "center" });
    }
  }

  get isOnPage() {
    return this.#form.isConnected;
  }

  get isFiltering() {
    return Boolean(this.#body.hidden);
  }

  get #isAsked() {
    return Boolean(this.#query.value.trim() || this.#category?.value);
  }

  /** Show what the address asks for. */
  restore() {
    const asked = new URLSearchParams(location.search);
    this.#query.value = asked.get("q") ?? "";
    if (this.#category) {
      this.#category.value = asked.get("category") ?? "";
      if (this.#category.selectedIndex < 0) this.#category.value = "";
    }
    if (this.#isAsked || this.isFiltering) this.#update();
  }

  /** Show the whole list, and keep the query for the Back button. */
  leave() {
    this.#remember();
    this.#form.reset();
    this.#showAll();
  }

  #remember() {
    clearTimeout(this.#addressTimer);
    if (!this.isOnPage) return;
    const url = new URL(location.href);
    for (const field of [this.#query, this.#category]) {
      if (field?.value) url.searchParams.set(field.name, field.value);
      else if (field) url.searchParams.delete(field.name);
    }
    if (this.#isAsked) url.hash = "";
    history.replaceState(history.state, "", url);
  }

  async #update() {
    const ranker = await loadRanker();
    ranker?.readDefinitions();
    if (!this.#isAsked) this.#showAll();
    else if (ranker) this.#showMatches(ranker);
    else this.#count.value = label("filter_failed");
  }

  #showAll() {
    this.#body.hidden = false;
    this.#count.value = "";
    this.#results.replaceChildren();
  }

  /** @param {Ranker} ranker */
  #showMatches(ranker) {
    const category = Number(this.#category?.selectedOptions[0]?.dataset.number);
    let terms = ranker.terms;
    if (category) terms = terms.filter((term) => term.record.categories?.includes(category));
    if (this.#query.value.trim()) terms = ranker.namedOrDescribed(this.#query.value, terms);
    this.#count.value = label("count", { n: terms.length, total: ranker.terms.length });
    this.#body.hidden = true;
    this.#results.replaceChildren();
    if (!category) this.#results.append(...topicResults(this.#query.value));
    this.#list(terms);
    if (!this.#results.hasChildNodes()) this.#results.append(element("p", {}, label("no_match")));
  }

  /** @param {Term[]} terms */
  #list(terms) {
    this.#results.append(...terms.slice(0, PAGE_OF_RESULTS).map(this.#resultOf));
    const rest = terms.slice(PAGE_OF_RESULTS);
    if (!rest.length) return;
    const more = element("button", { type: "button" }, label("more", { n: rest.length }));
    more.onclick = () => {
      this.#list(rest);
      more.nextElementSibling?.querySelector("a")?.focus();
      more.remove();
    };
    this.#results.append(more);
  }
}
