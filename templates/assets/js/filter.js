// The glossary's own filter. Matches are listed best first, from every letter of a split glossary.
import { closeThemeSearch } from "./boxes.js";
import { label, settings } from "./data.js";
import { element, headerBottom, linkOf, onEveryPage, opensNewTab } from "./dom.js";
import { returnToPlace } from "./place.js";
import { conceptResult, entryResult, topicsFor } from "./results.js";
import { hasComeBack, keep, kept, settle } from "./scrolling.js";
import { isRankerReady, loadRanker, offerToPropose } from "./terms.js";

/** @import { Hit, Ranker } from "./ranker.js" */
/** @import { Concept } from "./records.js" */

const FORM = "form.glossgen-filter";
const FORM_OF_TERMS = `${FORM}:not(.glossgen-of-pages)`;
const GAP_ABOVE_THE_FORM = 16;
const PAGE_OF_RESULTS = 20;
// Changing the address is slow, and Safari limits how often.
const ADDRESS_DELAY = 150;

/** @type {Filter | undefined} */
let current;
let isFirstPage = true;

export function setUpFilter() {
  // Themes read `?q=` too and open their search box, which would cover the filter.
  document.addEventListener("show.bs.modal", (event) => {
    if (document.readyState !== "complete" && document.querySelector(FORM)) event.preventDefault();
  });
  document.addEventListener("click", leaveForAnchor, true);
  addEventListener("click", (event) => linkOf(event) && current?.keepQuery(), true);
  addEventListener("pagehide", () => current?.keepQuery());
  addEventListener("popstate", () => current?.isOnPage && current.restore());
  onEveryPage(() => {
    recoverQuery();
    const form = document.querySelector(FORM_OF_TERMS);
    if (form instanceof HTMLFormElement && form.hidden && settings()) current = new Filter(form);
  });
}

/** Material takes the query out of an address that also has an anchor, before the page is ready. */
function recoverQuery() {
  const [arrival] = performance.getEntriesByType("navigation");
  // On `file://`, Firefox gives a name that is no address.
  const asked = isFirstPage && arrival && new URL(arrival.name, location.href).search;
  isFirstPage = false;
  if (asked && document.querySelector(FORM)) history.replaceState(history.state, "", asked + location.hash);
}

/**
 * Any link to an anchor of this page, from a result, a popover or the contents, needs the whole list back.
 * @param {MouseEvent} event
 */
function leaveForAnchor(event) {
  const link = linkOf(event);
  if (!link?.hash || link.pathname !== location.pathname || opensNewTab(event)) return;
  if (!current?.isOnPage || !current.isFiltering) return;
  history.pushState(null, "", location.pathname); // first, while the browser can still note the scroll position
  current.leave();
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
  #isOfConcepts;
  #addressTimer = 0;
  #shown = PAGE_OF_RESULTS;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    const page = /** @type {Element} */ (form.closest(".glossgen"));
    this.#form = form;
    this.#query = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
    this.#category = /** @type {HTMLSelectElement | null} */ (form.elements.namedItem("category"));
    this.#count = /** @type {HTMLOutputElement} */ (form.elements.namedItem("count"));
    this.#body = /** @type {HTMLElement} */ (page.querySelector(".glossgen-body"));
    this.#results = /** @type {HTMLElement} */ (page.querySelector(".glossgen-results"));
    this.#isOfConcepts = page.matches(".glossgen-concepts");

    form.hidden = false;
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = () => {
      this.#shown = PAGE_OF_RESULTS;
      this.#update();
      clearTimeout(this.#addressTimer);
      this.#addressTimer = setTimeout(() => this.#remember(), ADDRESS_DELAY);
    };
    this.#query.addEventListener("focus", () => this.#isAsked || this.#update(), { once: true });
    this.restore();
    if (this.#query.value) {
      closeThemeSearch();
      this.#remember();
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

  /** Show what the address asks for, as the reader left it if they have been here. */
  async restore() {
    const asked = new URLSearchParams(location.search);
    this.#query.value = asked.get("q") ?? "";
    if (this.#category) {
      this.#category.value = asked.get("category") ?? "";
      if (this.#category.selectedIndex < 0) this.#category.value = "";
    }
    if (!this.#isAsked && !this.isFiltering) return;
    this.#shown = (hasComeBack() && kept("shown")) || PAGE_OF_RESULTS;
    await this.#update();
    if (returnToPlace() || !this.#isAsked) return;
    settle(() => scrollTo({ top: this.#topOfTheForm(), behavior: "instant" }));
  }

  /** The top of the page will do if the form and a result or two are in view from there. */
  #topOfTheForm() {
    const top = this.#form.getBoundingClientRect().top + scrollY;
    return top < innerHeight / 2 ? 0 : top - headerBottom() - GAP_ABOVE_THE_FORM;
  }

  /** For when the reader comes back. */
  keepQuery() {
    if (this.isOnPage && this.isFiltering) this.#remember();
  }

  /** Show the whole list, and leave the query to the Back button. */
  leave() {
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
    keep("shown", this.#shown);
  }

  async #update() {
    if (!isRankerReady()) this.#count.value = label("loading");
    const ranker = await loadRanker();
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
    const query = this.#query.value.trim();
    const found = query ? ranker.search(query) : ranker.terms.map((term) => ({ term }));
    const hits = found.filter((hit) => !category || hit.term.record.categories?.includes(category));
    const topics = this.#isOfConcepts && !category ? topicsFor(query, ranker.index) : [];
    /** @param {Concept} concept */
    const rowOf = (concept) => conceptResult(concept, ranker.index);
    this.#count.value = label("count", { n: hits.length, total: ranker.terms.length });
    this.#body.hidden = true;
    this.#results.replaceChildren(...offerToPropose(query, found), ...topics.map(rowOf));
    this.#list(hits, this.#shown, this.#isOfConcepts ? (hit) => rowOf(hit.term.record) : entryResult);
    if (hits.length || topics.length) return;
    this.#results.prepend(element("p", {}, label(found.length ? "no_match_in_category" : "no_match")));
  }

  /**
   * @param {Hit[]} hits
   * @param {number} count
   * @param {(hit: Hit) => Element} resultOf
   */
  #list(hits, count, resultOf) {
    this.#results.append(...hits.slice(0, count).map(resultOf));
    const rest = hits.slice(count);
    if (!rest.length) return;
    const more = element("button", { type: "button" }, label("more", { n: rest.length }));
    more.onclick = () => {
      this.#shown += PAGE_OF_RESULTS;
      this.#remember();
      this.#list(rest, PAGE_OF_RESULTS, resultOf);
      more.nextElementSibling?.querySelector("a")?.focus();
      more.remove();
    };
    this.#results.append(more);
  }
}
