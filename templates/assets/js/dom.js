// Small helpers for the page.

export const TERM_LINK = "a.glossgen-term[data-term]";
/** The name under which a reader's choice of no underlines and popovers is kept. */
export const PLAIN = "glossgen-plain";
const HEADER = ".md-header, .navbar.fixed-top";
const STRAY_PERCENT = /%(?![\da-f]{2})/gi;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * The link that an event happened in.
 * @param {Event} event
 */
export function linkOf(event, selector = "a[href]") {
  const link = event.target instanceof Element && event.target.closest(selector);
  return link instanceof HTMLAnchorElement ? link : undefined;
}

/** @param {MouseEvent} click */
export function opensNewTab(click) {
  return click.ctrlKey || click.metaKey;
}

/**
 * Instant navigation swaps the page without running this script again.
 * @param {() => void} setUp
 */
export function onEveryPage(setUp) {
  if (window.document$) {
    window.document$.subscribe(setUp);
  } else if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", setUp);
  } else {
    setUp();
  }
}

export function isReadingPlainly() {
  return document.documentElement.hasAttribute(`data-${PLAIN}`);
}

/** @param {Event} event */
export function termLinkOf(event) {
  return linkOf(event, TERM_LINK);
}

/**
 * The element that an address's anchor names.
 * @param {string} hash
 */
export function elementFor(hash) {
  return document.getElementById(anchorOf(hash));
}

/** @param {string} hash */
export function anchorOf(hash) {
  try {
    return decodeURIComponent(hash.slice(1).replace(STRAY_PERCENT, "%25"));
  } catch {
    return hash.slice(1); // it is not UTF-8
  }
}

/** The page without the theme's header and menus. It is no mere `article`, since each search result is one. */
export function content() {
  return document.querySelector(".md-content__inner, [role=main]") ?? document.body;
}

/** How much of the window's top the theme's header covers just now. */
export function headerBottom() {
  return Math.max(document.querySelector(HEADER)?.getBoundingClientRect().bottom ?? 0, 0);
}

/** How much it covers once the page is scrolled. */
export function headerHeight() {
  return document.querySelector(HEADER)?.clientHeight ?? 0;
}

/**
 * A reader may have forbidden storage. Links then work all the same.
 * @template Result
 * @param {() => Result} use
 */
export function withStorage(use) {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return undefined;
  }
}

/**
 * @param {Element} root
 * @param {string} skipped A selector.
 */
export function textNodesIn(root, skipped) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Text && !node.parentElement?.closest(skipped)) texts.push(node);
  }
  return texts;
}

/**
 * @param {Text} text
 * @param {RegExpExecArray[]} matches In the order of the text.
 * @param {string} className
 */
export function markMatches(text, matches, className) {
  for (const match of matches.reverse()) {
    const range = new Range();
    range.setStart(text, match.index);
    range.setEnd(text, match.index + match[0].length);
    range.surroundContents(element("mark", { className }));
  }
}
