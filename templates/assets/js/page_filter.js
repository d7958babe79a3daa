// The filter of the page-to-concept view. It hides the rows that lack a word of the query.
import { closeThemeSearch } from "./boxes.js";
import { label } from "./data.js";
import { elementFor, linkOf, onEveryPage, textNodesIn } from "./dom.js";
import { stemOf, wordsIn } from "./spelling.js";

const FORM = "form.glossgen-of-pages";
const ROW = ".glossgen-chapter";
const PART = ".glossgen-part";
// Changing the address is slow, and Safari limits how often.
const ADDRESS_DELAY = 150;

/** @type {WeakMap<Element, string[]>} */
const wordsOfRows = new WeakMap();

export function setUpPageFilter() {
  document.addEventListener("click", revealTarget, true);
  onEveryPage(() => {
    const form = document.querySelector(FORM);
    if (form instanceof HTMLFormElement && form.hidden) start(form);
  });
}

/** @param {HTMLFormElement} form */
function start(form) {
  let timer = 0;
  form.hidden = false;
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    update(form);
    clearTimeout(timer);
    timer = setTimeout(() => remember(form), ADDRESS_DELAY);
  };
  queryOf(form).value = new URLSearchParams(location.search).get("q") ?? "";
  if (!queryOf(form).value) return;
  closeThemeSearch();
  update(form);
  remember(form); // the theme's search takes the query out of the address
}

/** @param {HTMLFormElement} form */
function queryOf(form) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
}

/** @param {HTMLFormElement} form */
function update(form) {
  const query = queryOf(form).value;
  const words = wordsIn(query);
  const rows = [...document.querySelectorAll(ROW)];
  const matches = new Set(rows.filter((row) => words.every((word) => has(row, word))));
  for (const row of rows) row.toggleAttribute("hidden", !matches.has(row));
  for (const part of document.querySelectorAll(PART)) {
    part.toggleAttribute("hidden", !part.querySelector(`${ROW}:not([hidden])`));
  }
  const count = /** @type {HTMLOutputElement} */ (form.elements.namedItem("count"));
  count.value = words.length ? label("count_pages", { n: matches.size, total: rows.length }) : "";
  const toAllPages = form.querySelector("a");
  if (!toAllPages) return;
  toAllPages.hidden = !words.length;
  toAllPages.search = new URLSearchParams({ q: query }).toString();
}

/**
 * Whether a word of the row starts so, or is another form of the word.
 * @param {Element} row
 * @param {string} word
 */
function has(row, word) {
  return wordsOf(row).some((each) => each.startsWith(word) || stemOf(each) === stemOf(word));
}

/**
 * The words of a row and of the titles of its parts. Labels and folded definitions are left out.
 * @param {Element} row
 */
function wordsOf(row) {
  let words = wordsOfRows.get(row);
  if (words === undefined) {
    const texts = textNodesIn(row, "dt, details, .headerlink").map((text) => text.data);
    for (let part = row.closest(PART); part; part = part.parentElement?.closest(PART) ?? null) {
      texts.push(part.firstElementChild?.textContent ?? "");
    }
    words = [...new Set(wordsIn(texts.join(" ")))];
    wordsOfRows.set(row, words);
  }
  return words;
}

/** @param {HTMLFormElement} form */
function remember(form) {
  if (!form.isConnected) return;
  const url = new URL(location.href);
  const query = queryOf(form).value;
  if (query) url.searchParams.set("q", query);
  else url.searchParams.delete("q");
  history.replaceState(history.state, "", url);
}

/**
 * A link to a hidden row, as from the contents, needs the whole list back.
 * @param {MouseEvent} event
 */
function revealTarget(event) {
  const form = document.querySelector(FORM);
  const link = linkOf(event);
  if (!(form instanceof HTMLFormElement) || link?.pathname !== location.pathname) return;
  if (!elementFor(link.hash)?.closest("[hidden]")) return;
  form.reset();
  update(form);
  remember(form);
}
