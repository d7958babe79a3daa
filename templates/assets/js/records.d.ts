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
