// What a reader needs on the way to a term, and in what order. It knows nothing of the page.

/** @import { PathData, PathSection, PathTerm } from "./records.js" */

/**
 * @typedef {object} Step One section to read, or one term that no page teaches.
 * @property {PathSection} [section]
 * @property {PathTerm[]} terms Those that the reader knows are among them.
 * @property {boolean} isDone Whether the reader knows them all.
 * @property {number} minutes 0 if it is done, or its length is not known.
 */

const WORDS_A_MINUTE = 200;

export class Graph {
  /** @param {PathData} data */
  constructor(data) {
    this.data = data;
    this.byId = new Map(data.terms.map((term) => [term.id, term]));
    this.otherIds = new Map(data.otherIds);
  }

  /**
   * The id that a former id or a pointer's stands for; or else the same.
   * @param {string} id
   */
  currentId(id) {
    return this.otherIds.get(id) ?? id;
  }

  /** @param {PathTerm} term */
  needs(term) {
    return (term.needs ?? []).map((position) => this.data.terms[position]);
  }

  /** @param {PathTerm} term */
  leadsTo(term) {
    const position = this.data.terms.indexOf(term);
    return this.data.terms.filter((other) => other.needs?.includes(position));
  }

  /** @param {PathTerm} term */
  section(term) {
    return term.section === undefined ? undefined : this.data.sections[term.section];
  }
}

/** The way to one term. It stops at each term that the reader knows. */
export class Path {
  /**
   * @param {Graph} graph
   * @param {PathTerm} goal
   * @param {(term: PathTerm) => boolean} isKnown
   */
  constructor(graph, goal, isKnown) {
    this.graph = graph;
    this.goal = goal;
    this.isMarked = isKnown;
    /** The goal stays, even if it is marked. */
    this.isKnown = (/** @type {PathTerm} */ term) => term !== goal && isKnown(term);
    this.needs = (/** @type {PathTerm} */ term) => (this.isKnown(term) ? [] : graph.needs(term));
    const reached = reachedFrom([goal], this.needs);
    const inBook = graph.data.terms.filter((term) => reached.has(term));
    /** Each comes after those that it needs. */
    this.terms = needsFirst(inBook, this.needs);
    /** @type {Map<PathTerm, PathTerm[]>} */
    this.neededFor = new Map(this.terms.map((term) => [term, []]));
    for (const term of this.terms) for (const need of this.needs(term)) this.neededFor.get(need)?.push(term);
  }

  /** In the book's order, but an author may say that a term needs one from further on. The goal's step is last. */
  steps() {
    /** @type {Map<PathSection | PathTerm, Step>} */
    const byPlace = new Map();
    const stepOf = (/** @type {PathTerm} */ term) => {
      const section = this.graph.section(term);
      const step = byPlace.get(section ?? term) ?? { section, terms: [], isDone: true, minutes: 0 };
      byPlace.set(section ?? term, step);
      return step;
    };
    for (const term of this.terms) {
      stepOf(term).terms.push(term);
      stepOf(term).isDone &&= this.isKnown(term);
    }
    const last = stepOf(this.goal);
    const isEarlier = (/** @type {Step} */ step) => step !== last;
    const earlier = [...byPlace.values()].filter(isEarlier).sort(inBookOrder);
    const steps = [
      ...needsFirst(earlier, (step) => step.terms.flatMap(this.needs).map(stepOf).filter(isEarlier)),
      last,
    ];
    addMinutes(steps);
    return steps;
  }

  /**
   * The terms nearest to the goal, each with those of them that it needs other than by way of another of them.
   * @param {number} most
   */
  outline(most) {
    const nearest = new Set([...reachedFrom([this.goal], this.needs)].slice(0, most));
    const terms = this.terms.filter((term) => nearest.has(term));
    const below = new Map(terms.map((term) => [term, reachedFrom(this.needs(term), this.needs)]));
    const edgesOf = (/** @type {PathTerm} */ term) => {
      const needed = terms.filter((other) => below.get(term)?.has(other));
      return needed.filter((need) => !needed.some((other) => below.get(other)?.has(need)));
    };
    return new Map(terms.map((term) => [term, edgesOf(term)]));
  }
}

/**
 * @param {Step} one
 * @param {Step} other
 */
function inBookOrder({ section: one }, { section: other }) {
  return (one?.chapter ?? -1) - (other?.chapter ?? -1) || (one?.start ?? 0) - (other?.start ?? 0);
}

/**
 * Where one section holds another of the path, their common words count for the inner one alone.
 * @param {Step[]} steps
 */
function addMinutes(steps) {
  const open = steps.flatMap((step) => (step.section?.end && !step.isDone ? [{ step, ...step.section }] : []));
  open.sort((one, other) => one.chapter - other.chapter || one.start - other.start || other.end - one.end);
  const words = new Map(open.map((each) => [each, each.end - each.start]));
  /** @type {typeof open} */
  let around = [];
  for (const each of open) {
    around = around.filter((outer) => outer.chapter === each.chapter && outer.end >= each.end);
    const outer = around.at(-1);
    if (outer) words.set(outer, Number(words.get(outer)) - (each.end - each.start));
    around.push(each);
  }
  for (const [{ step }, count] of words) step.minutes = Math.max(Math.round(count / WORDS_A_MINUTE), 1);
}

/**
 * The nearest come first.
 * @template Item
 * @param {Item[]} starts
 * @param {(item: Item) => Item[]} next
 */
function reachedFrom(starts, next) {
  const reached = new Set(starts);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}

/**
 * The items in their own order, but for those that an earlier one needs. A chain may be too long for recursion.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Item[]} needs
 */
function needsFirst(items, needs) {
  const seen = new Set();
  /** @type {Item[]} */
  const ordered = [];
  /** @type {{ item?: Item, waiting: Iterator<Item> }[]} */
  const stack = [{ waiting: items.values() }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const { done, value } = top.waiting.next();
    if (done) {
      if (top.item) ordered.push(top.item);
      stack.pop();
    } else if (!seen.has(value)) {
      seen.add(value);
      stack.push({ item: value, waiting: needs(value).values() });
    }
  }
  return ordered;
}
