// What the page of reading paths shows for an id.
import { element } from "./dom.js";
import { chooser } from "./path_chooser.js";
import { Graph, Path } from "./path_graph.js";
import { Known, knownBox } from "./path_known.js";
import { drawPicture } from "./path_picture.js";
import { leadsOf, stepList, totalOf } from "./path_steps.js";
import { around, nameOf, text, useLabels, wrappingList } from "./path_words.js";

/** @import { Host } from "./paths.js" */
/** @import { PathData, PathTerm } from "./records.js" */

export class PathPage {
  /**
   * @param {HTMLElement} root
   * @param {PathData} data
   * @param {Host} host
   */
  constructor(root, data, host) {
    useLabels(data.labels);
    this.root = root;
    this.host = host;
    this.graph = new Graph(data);
    this.known = new Known(this.graph, host.siteUrl(""));
    this.heading = root.closest("article, [role=main]")?.querySelector("h1") ?? element("h1", {});
    this.heading.tabIndex = -1;
    this.plainTitle = document.title;
    // It stays in the page, so that a screen reader says each new total.
    this.total = element("p", { className: "glossgen-total", role: "status" });
    this.picture = element("div", { className: "glossgen-picture", ariaHidden: "true" });
    this.body = element("div", {});
    root.replaceChildren(this.total, this.body);
    this.id = "";
    /** @type {Path | undefined} */
    this.path = undefined;
  }

  /**
   * @param {string} id
   * @param {string} query For the chooser.
   */
  async show(id, query = "") {
    this.id = id;
    this.path = undefined;
    const current = this.graph.currentId(id);
    const goal = this.graph.byId.get(current);
    if (goal) return this.showPath(goal);
    // A term that is on no path is not in the data, but its popover says all that there is to say.
    const html = id && (await this.host.htmlFor(current));
    if (this.id !== id) return;
    this.total.replaceChildren();
    if (html) this.showLoneTerm(html);
    else this.showChooser(query);
  }

  /** @param {PathTerm} goal */
  showPath(goal) {
    const path = new Path(this.graph, goal, (term) => this.known.has(term));
    const steps = path.steps();
    const hasNeeds = path.terms.length > 1;
    this.path = path;
    this.setTitle(nameOf(goal));
    this.total.textContent = totalOf(steps);
    this.body.replaceChildren(
      element("p", { className: "glossgen-help" }, text(hasNeeds ? "path_help" : "path_start")),
      ...(hasNeeds ? [this.picture] : []),
      stepList(steps, path, this.host),
      ...leadsOf(path),
      linkToChooser(),
    );
    this.draw();
  }

  draw() {
    if (this.path && this.picture.isConnected) drawPicture(this.picture, this.path);
  }

  /** @param {string} html */
  showLoneTerm(html) {
    const card = element("div", { className: "glossgen-lone", innerHTML: this.host.withSiteUrls(html) });
    const name = card.querySelector(".glossgen-name bdi")?.cloneNode(true);
    this.setTitle(name ?? element("bdi", {}, this.id));
    this.body.replaceChildren(element("p", { className: "glossgen-help" }, text("path_start")), card, linkToChooser());
  }

  /** @param {string} query */
  showChooser(query) {
    this.setTitle(undefined);
    if (this.id) this.total.append(...around("path_unknown", element("bdi", {}, this.id)));
    const indexUrl = this.host.siteUrl(this.graph.data.indexUrl);
    this.body.replaceChildren(...chooser(this.graph, this.known, indexUrl, query), ...this.knownTerms());
  }

  /** All that the reader has marked, on any path. A box that is cleared stays until they leave. */
  knownTerms() {
    const terms = this.graph.data.terms.filter((term) => this.known.has(term));
    const boxes = terms.map((term) => element("label", {}, knownBox(term, true), nameOf(term)));
    if (!boxes.length) return [];
    return [element("div", { className: "glossgen-leads" }, element("h2", {}, text("known")), wrappingList(boxes))];
  }

  /** @param {Node | undefined} name */
  setTitle(name) {
    this.heading.replaceChildren(...(name ? around("path_to", name) : [text("path")]));
    const title = this.heading.textContent;
    document.title = this.plainTitle.replace(text("path"), () => title);
    // Material repeats the title in its header once the heading has scrolled away.
    document.querySelector("[data-md-component=header-topic] .md-ellipsis")?.replaceChildren(title);
  }
}

function linkToChooser() {
  const link = element("a", { className: "glossgen-to-path", href: location.pathname }, text("path_other"));
  return element("p", { className: "glossgen-another" }, link);
}
