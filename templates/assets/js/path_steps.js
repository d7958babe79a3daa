// A path as the reader sees it: its total, its steps, and what it leads on to.
import { element } from "./dom.js";
import { knownBox } from "./path_known.js";
import { badges, duration, nameOf, pathUrl, pill, text, wrappingList } from "./path_words.js";

/** @import { Path, Step } from "./path_graph.js" */
/** @import { Host } from "./paths.js" */
/** @import { PathTerm } from "./records.js" */

const MOST_NEEDED_FOR = 3;
const MOST_LEADS = 24;

/** @param {Step[]} steps */
export function totalOf(steps) {
  const toRead = steps.filter((step) => step.section && !step.isDone);
  if (!toRead.length) return text("definition_only");
  const minutes = toRead.reduce((sum, step) => sum + step.minutes, 0);
  const count = text(toRead.length === 1 ? "one_section" : "sections", { n: toRead.length });
  return minutes ? `${count} · ${text("about", { time: duration(minutes) })}` : count;
}

/**
 * @param {Step[]} steps
 * @param {Path} path
 * @param {Host} host
 */
export function stepList(steps, path, host) {
  const list = element("div", { className: "glossgen-way", role: "list" });
  for (const step of steps) {
    const item = element("div", { className: "glossgen-step", role: "listitem" });
    item.classList.toggle("glossgen-done", step.isDone);
    item.classList.toggle("glossgen-to-read", Boolean(step.section) && !step.isDone);
    if (!step.isDone) item.append(headOf(step, path, host));
    item.append(...step.terms.map((term) => card(term, path, host)));
    list.append(item);
  }
  return list;
}

/**
 * @param {Step} step
 * @param {Path} path
 * @param {Host} host
 */
function headOf({ section, terms, minutes }, path, host) {
  const head = element("div", { className: "glossgen-step-head" });
  if (!section) {
    head.append(element("h2", {}, text("definition_only")));
    return head;
  }
  const link = element("a", { href: host.siteUrl(section.url) }, section.title);
  link.dataset.mark = joinedMarks(terms.filter((term) => !path.isKnown(term)));
  const chapter = section.isWholePage ? [] : [element("bdi", {}, path.graph.data.chapters[section.chapter])];
  const time = minutes ? [element("span", { className: "glossgen-time" }, duration(minutes))] : [];
  head.append(element("h2", {}, link), element("p", {}, ...joined([...chapter, ...time], " · ")));
  return head;
}

/** @param {PathTerm[]} terms */
function joinedMarks(terms) {
  const marks = terms.map((term) => term.mark.split("||"));
  const inAnyCase = marks.flatMap(([first]) => first.split("|").slice(1));
  const asWritten = marks.flatMap((parts) => parts.slice(1));
  const ids = terms.map((term) => term.id).join(" ");
  return `${[ids, ...inAnyCase].join("|")}||${asWritten.join("|")}`;
}

/**
 * A known term keeps one line, so that its box stays under the reader's hand.
 * @param {PathTerm} term
 * @param {Path} path
 * @param {Host} host
 */
function card(term, path, host) {
  const isKnown = path.isKnown(term);
  const short = term.abbreviation ? [" ", element("bdi", {}, `(${term.abbreviation})`)] : [];
  const entry = element("a", { href: host.siteUrl(term.url), id: `glossgen-card:${term.id}` }, nameOf(term));
  const heading = element("h3", {}, entry, ...short, ...badges(term.status, term.untranslated));
  const made = element("div", { className: "glossgen-card" }, heading);
  made.classList.toggle("glossgen-known", path.isMarked(term));
  made.classList.toggle("glossgen-goal", term === path.goal);
  made.append(element("label", {}, knownBox(term, path.isMarked(term)), text("know")));
  if (!isKnown) made.append(element("div", { innerHTML: host.withSiteUrls(term.summary) }));
  if (!isKnown && term !== path.goal) made.append(reasonFor(term, path));
  return made;
}

/** @param {string} id A term's. */
export function goToCard(id) {
  const name = document.getElementById(`glossgen-card:${id}`);
  name?.focus({ preventScroll: true });
  name?.scrollIntoView({ block: "center" });
}

/**
 * @param {PathTerm} term
 * @param {Path} path
 */
function reasonFor(term, path) {
  const all = path.neededFor.get(term) ?? [];
  /** @type {(Node | string)[]} */
  const names = all.slice(0, MOST_NEEDED_FOR).map(nameOf);
  if (all.length > names.length) names.push(text("more", { n: all.length - names.length }).replaceAll(" ", "\u00a0"));
  const own = element("a", { className: "glossgen-to-path", href: pathUrl(term) }, text("own_path"));
  own.ariaLabel = `${text("own_path")}: ${nameOf(term).textContent}`;
  const reason = element("span", {}, `${text("needed_for")}: `, ...joined(names, ", "));
  return element("p", { className: "glossgen-why" }, reason, " ", own);
}

/** @param {Path} path */
export function leadsOf(path) {
  const leads = path.graph.leadsTo(path.goal);
  if (!leads.length) return [];
  const pills = (/** @type {PathTerm[]} */ terms) => wrappingList(terms.map((term) => pill(term)));
  /** @type {HTMLElement[]} */
  const parts = [element("h2", {}, text("leads_to")), pills(leads.slice(0, MOST_LEADS))];
  const rest = leads.slice(MOST_LEADS);
  if (rest.length) {
    parts.push(element("details", {}, element("summary", {}, text("more", { n: rest.length })), pills(rest)));
  }
  return [element("div", { className: "glossgen-leads" }, ...parts)];
}

/**
 * @param {(Node | string)[]} items
 * @param {string} separator
 */
function joined(items, separator) {
  return items.flatMap((item, position) => (position ? [separator, item] : [item]));
}
