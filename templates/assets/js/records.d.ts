// What `rendering/browser_data.py` writes, and what themes put on the window.

export interface Settings {
  /** The site's root, from the script's own address. */
  root: string;
  /** The name of the search file. */
  search: string;
  /** The name of the file with `ranker.js`, which only a reader who searches needs. */
  ranker: string;
  /** The names of the files with this page's popovers. */
  popovers: string[];
  /** The address of the form for a new term, from the site's root; or empty. */
  form: string;
  labels: Record<string, string>;
  /** On the page of reading paths, the names of its data and of `path_view.js`, and the address of its style. */
  paths?: { data: string; view: string; style: string };
}

export interface PopoverRecord {
  id: string;
  html: string;
}

/** A term or a topic. */
export interface Concept {
  anchor: string;
  title: string;
  /** A position in `SearchIndex.places`. */
  place?: number;
  /** For `marking.js`, where a link to the place lands. */
  mark?: string;
}

export interface SearchRecord extends Concept {
  /** Words such as "Deprecated". */
  badges?: string[];
  /** The term's own name comes first. */
  names: string[];
  avoid?: string[];
  /** A position in `SearchIndex.pages`. */
  page: number;
  /** HTML. */
  summary: string;
  categories?: number[];
  /** The text of the definition and fields that is not in the summary. */
  rest?: string;
  /** The sentences of the chapters that teach it. */
  taught?: string;
}

/** Each string is a list of words, with spaces. */
export interface SearchWords {
  /** They say nothing about a term. */
  minor: string;
  /** They say little, however rare they are in a glossary. */
  bland: string;
  /** They frame a question. */
  asking: string;
  /** They stand between two things that are compared. */
  between: string;
  synonyms: string[];
}

export interface SearchIndex {
  pages: string[];
  words: SearchWords;
  terms: SearchRecord[];
  topics: Concept[];
  /** Where concepts are introduced, as HTML for a row. Empty unless concept to chapter is split. */
  places: string[];
}

/** A term that needs another, or that another needs. */
export interface PathTerm {
  id: string;
  name: string;
  /** The name as HTML, where that is more than its text. */
  display?: string;
  abbreviation?: string;
  /** The words of its badges. */
  status?: string;
  untranslated?: string;
  /** HTML. */
  summary: string;
  /** The address of its entry, from the site's root. */
  url: string;
  /** For `marking.js`. */
  mark: string;
  /** Positions in `PathData.terms`. */
  needs?: number[];
  /** A position in `PathData.sections`. */
  section?: number;
}

/** A section with those below it, or a whole page. */
export interface PathSection {
  title: string;
  /** From the site's root. */
  url: string;
  /** A position in `PathData.chapters`. */
  chapter: number;
  isWholePage?: boolean;
  /** How many words of its page come before its start, and before its end. Both are 0 if that is not to be told. */
  start: number;
  end: number;
}

/** Each list is in the book's order. */
export interface PathData {
  terms: PathTerm[];
  sections: PathSection[];
  chapters: string[];
  /** The address of the A to Z. */
  indexUrl: string;
  /** Each former id and pointer's id, with the id that it leads to. */
  otherIds: [string, string][];
  labels: Record<string, string>;
}

declare global {
  interface Window {
    /** Each data file is a call of this. */
    glossgenLoaded: (name: string, data: unknown) => void;
    /** What the form borrows from the main script, once that has run. */
    glossgenTerms?: Pick<typeof import("./terms.js"), "loadRanker" | "entryUrl">;
    /** Material's stream of pages under instant navigation. */
    document$?: { subscribe(listener: () => void): void };
  }
}
