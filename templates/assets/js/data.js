// The page's settings, and the data files that they name.
import { element } from "./dom.js";

/** @import { Settings } from "./records.js" */

const scriptUrl = /** @type {HTMLScriptElement} */ (document.currentScript).src;
/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();
/** @type {Map<string, unknown>} */
const received = new Map();

export function setUpData() {
  window.glossgenLoaded = (name, data) => received.set(name, data);
}

/**
 * Read each time, since instant navigation swaps the tag.
 * @returns {Settings | undefined}
 */
export function settings() {
  const content = document.querySelector("meta[name=glossgen]")?.getAttribute("content");
  return content ? JSON.parse(content) : undefined;
}

/** @param {string} path */
export function siteUrl(path) {
  return new URL(settings()?.root + path, scriptUrl).href;
}

/**
 * In the data files, an address of this site starts with `~/`.
 * @param {string} html
 */
export function withSiteUrls(html) {
  return html.replaceAll('="~/', `="${siteUrl("")}`);
}

/**
 * @param {string} name
 * @param {Record<string, number>} values
 */
export function label(name, values = {}) {
  const text = settings()?.labels[name] ?? "";
  return text.replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

/**
 * Resolves to nothing if the file cannot be had; the next call tries again.
 * @param {string} name
 */
export function load(name) {
  const pending = loading.get(name) ?? request(name);
  loading.set(name, pending);
  return pending;
}

/**
 * @param {string} name
 * @returns {Promise<unknown>}
 */
function request(name) {
  return new Promise((resolve) => {
    const script = element("script", { src: new URL(`data/${name}.js`, scriptUrl).href });
    function finish() {
      script.remove();
      if (!received.has(name)) loading.delete(name);
      resolve(received.get(name));
    }
    script.onload = finish;
    script.onerror = finish;
    document.body.append(script);
  });
}
