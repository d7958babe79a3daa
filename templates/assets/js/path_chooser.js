// The terms that have a path, by chapter, for a reader who has not chosen one.
import { element } from "./dom.js";
import { around, pill, text, wrappingList } from "./path_words.js";

/** @import { Graph } from "./path_graph.js" */
/** @import { Known } from "./path_known.js" */
/** @import { PathTerm } from "./records.js" */

const MOST_SHOWN = 300;

/**
 * @param {Graph} graph
 * @param {Known} known
 * @param {string} indexUrl
 * @param {string} query What the reader had typed.
 */
export function chooser(graph, known, indexUrl, query) {
  const { terms } = graph.data;
  if (!terms.length) return [element("p", {}, text("path_in_entries"))];
  const names = terms.map((term) => folded(`${term.name}|${term.mark}`));
  const box = element("input", { type: "search", value: query, id: "glossgen-goal", autocomplete: "off" });
  const count = element("output", {});
  const groups = element("div", { className: "glossgen-choices" });
  function update() {
    const words = folded(box.value).split(/\s+/);
    const found = terms.filter((_, position) => words.every((word) => names[position].includes(word)));
    const shown = found.slice(0, MOST_SHOWN);
    count.value = text(found.length ? "count" : "path_unknown", {
      n: shown.length,
      total: terms.length,
      name: box.value,
    });
    groups.replaceChildren(...byChapter(shown, graph, known));
    if (box.value.trim()) groups.append(linkToFilter(indexUrl, box.value.trim()));
  }
  box.oninput = update;
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || !box.value) return;
    const links = [...groups.querySelectorAll("a")];
    (links.find((link) => folded(link.text) === folded(box.value)) ?? links[0])?.click();
  };
  update();
  const label = element("label", { htmlFor: box.id }, text("path_choose"));
  return [element("div", { className: "glossgen-filter" }, label, box, count), groups];
}

/**
 * The A to Z also has the terms that are on no path, and forgives typos.
 * @param {string} indexUrl
 * @param {string} query
 */
function linkToFilter(indexUrl, query) {
  const href = `${indexUrl}?${new URLSearchParams({ q: query })}`;
  const words = around("path_look_up", element("bdi", {}, query));
  return element("p", { className: "glossgen-another" }, element("a", { href }, ...words));
}

/**
 * @param {PathTerm[]} terms
 * @param {Graph} graph
 * @param {Known} known
 */
function byChapter(terms, graph, known) {
  const chapterOf = (/** @type {PathTerm} */ term) => graph.section(term)?.chapter ?? -1;
  return [...new Set(terms.map(chapterOf))].flatMap((chapter) => {
    const pills = terms.filter((term) => chapterOf(term) === chapter).map((term) => pill(term, known.has(term)));
    return [element("h2", {}, graph.data.chapters[chapter] ?? text("other")), wrappingList(pills)];
  });
}

/** @param {string} words */
function folded(words) {
  return words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
