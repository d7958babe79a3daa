// The terms that the reader knows. The browser remembers them for the site, or else they last as long as the page.
import { element, withStorage } from "./dom.js";
import { nameOf, text } from "./path_words.js";

/** @import { Graph } from "./path_graph.js" */
/** @import { PathTerm } from "./records.js" */

/** @type {Set<string>} */
let ids = new Set();
let isStored = true;

export class Known {
  /**
   * @param {Graph} graph
   * @param {string} site Its address, since several sites may share a host.
   */
  constructor(graph, site) {
    this.graph = graph;
    this.key = `glossgen-known ${new URL(site).pathname}`;
    this.recall();
  }

  /** Whether the storage had news. */
  recall() {
    const stored = isStored ? withStorage(() => localStorage.getItem(this.key) ?? "") : undefined;
    if (stored === undefined || stored === [...ids].join(" ")) return false;
    const written = stored.split(" ").filter(Boolean);
    ids = new Set(written.map((id) => this.graph.currentId(id)));
    return true;
  }

  /** @param {PathTerm} term */
  has(term) {
    return ids.has(term.id);
  }

  /**
   * @param {string} id
   * @param {boolean} isKnown
   */
  set(id, isKnown) {
    if (isKnown) ids.add(id);
    else ids.delete(id);
    isStored = withStorage(() => localStorage.setItem(this.key, [...ids].join(" ")) ?? true) ?? false;
  }
}

/**
 * A box to tick. `path_view.js` acts on it, and finds it again by its id.
 * @param {PathTerm} term
 * @param {boolean} checked
 */
export function knownBox(term, checked) {
  const box = element("input", { type: "checkbox", checked, value: term.id, id: `glossgen-know:${term.id}` });
  box.ariaLabel = `${text("know")}: ${nameOf(term).textContent}`;
  return box;
}
