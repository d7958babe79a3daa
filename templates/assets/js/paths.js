// Starts the page of reading paths, whose code, data and style no other page loads.
import { label, load, settings, siteUrl, withSiteUrls } from "./data.js";
import { element, elementFor, onEveryPage } from "./dom.js";
import { returnToPlace } from "./place.js";
import { htmlFor } from "./popover.js";
import { hasComeBack, keep, kept, pushAddress } from "./scrolling.js";

/** @import { PathData } from "./records.js" */

// What that code borrows, since copies of these would not share their state.
const host = { hasComeBack, htmlFor, keep, kept, pushAddress, returnToPlace, siteUrl, withSiteUrls };
/** @typedef {typeof host} Host */

export function setUpPaths() {
  onEveryPage(start);
}

async function start() {
  const root = document.querySelector(".glossgen-paths");
  const files = settings()?.paths;
  if (!(root instanceof HTMLElement && files)) return;
  root.textContent = label("loading");
  const [data, view] = /** @type {[PathData?, typeof import("./path_view.js")?, ...unknown[]]} */ (
    await Promise.all([load(files.data), load(files.view), addStyle(root, siteUrl(files.style))])
  );
  if (!root.isConnected) return;
  const list = document.querySelector(".glossgen-needs");
  if (data && view) {
    list?.remove();
    view.showPaths(root, data, host);
  } else {
    root.remove();
    list?.toggleAttribute("data-shown", true);
    elementFor(location.hash)?.scrollIntoView();
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} href
 */
function addStyle(root, href) {
  return new Promise((done) => root.before(element("link", { rel: "stylesheet", href, onload: done, onerror: done })));
}
