// Small helpers for the page.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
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
