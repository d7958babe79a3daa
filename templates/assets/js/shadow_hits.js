// Keys and clicks for our hits in a box that lies in a shadow root, and knows only its own results.
import { element, linkOf, opensNewTab } from "./dom.js";

export class ShadowHits {
  /** Past our last hit, the theme's keys take over. */
  #selected = 0;
  #hits;

  /** @param {HTMLElement} hits */
  constructor(hits) {
    this.#hits = hits;
    document.addEventListener("keydown", (event) => this.#onKey(event), true);
    hits.addEventListener("click", (event) => this.#onClick(event));
  }

  /** @param {number} position */
  select(position) {
    this.#selected = position;
    this.#links().forEach((link, at) => {
      link.ariaCurrent = at === position ? "true" : null;
    });
  }

  #links() {
    return [...this.#hits.children].filter((child) => child instanceof HTMLAnchorElement);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [focused] = event.composedPath();
    const root = this.#hits.getRootNode();
    if (!(root instanceof ShadowRoot && focused instanceof Node && focused.getRootNode() === root)) return;
    const links = this.#links();
    if (!links.length || event.isComposing) return;
    const theirFirst = root.querySelector("[role=option]");
    const isOurs = this.#selected < links.length;
    if (event.key === "Enter" && isOurs && focused instanceof HTMLInputElement) {
      links[this.#selected].click();
    } else if (event.key === "ArrowDown" && isOurs) {
      const last = theirFirst ? links.length : links.length - 1;
      this.select(Math.min(this.#selected + 1, last));
    } else if (event.key === "ArrowUp" && (isOurs || theirFirst?.ariaSelected === "true")) {
      this.select(Math.max(this.#selected - 1, 0));
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const dialog = this.#hits.closest("dialog");
    const hit = linkOf(event);
    if (!dialog || !hit || opensNewTab(event)) return;
    event.preventDefault();
    dialog.querySelector("button")?.click();
    // A phone's search button leaves this on. Instant navigation would click it off, which opens the dialog again.
    const toggle = document.getElementById("__search");
    if (toggle instanceof HTMLInputElement) toggle.checked = false;
    // Instant navigation does not see into a shadow root.
    const link = element("a", { href: hit.href });
    document.body.append(link);
    link.click();
    link.remove();
  }
}
