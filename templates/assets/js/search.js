// Puts the terms that a query names or plainly describes above the results in the theme's own search box.
import { BOXES } from "./boxes.js";
import { label, settings } from "./data.js";
import { element } from "./dom.js";
import { ShadowHits } from "./shadow_hits.js";
import { isRankerReady, loadRanker, offerToPropose } from "./terms.js";

/** @import { Box } from "./boxes.js" */

const MOST_HITS = 3;
const hits = element("div", { className: "glossgen-hits" });
const offer = element("div", {});
const shadowHits = new ShadowHits(hits);
/** @type {string | undefined} */
let shownIndex;
/** Whether an Enter waits for the terms. */
let isWaiting = false;

export function setUpSearch() {
  // Themes also set the value themselves: from the address, a suggestion or the reset button.
  for (const type of ["focusin", "input", "keyup"]) {
    document.addEventListener(type, (event) => showHits(event.composedPath()[0]));
  }
  document.addEventListener("reset", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    setTimeout(() => showHits(form.querySelector("input")));
  });
  addEventListener("keydown", holdEnter, true);
  // With no results, Material's Enter would click the offer.
  offer.onclick = (event) => event.isTrusted || stop(event);
  addEventListener("load", searchFromAddress);
  showHits(document.activeElement); // the reader may have typed before this script came
}

function searchFromAddress() {
  const query = new URLSearchParams(location.search).get("q");
  if (query === null || document.querySelector(".glossgen-filter")) return;
  for (const box of BOXES) {
    const input = document.querySelector(box.input);
    if (input instanceof HTMLInputElement) {
      input.value ||= query;
      showHits(input);
    }
  }
}

/**
 * Enter waits until the terms have come or failed. A second one does not, in case they never do either.
 * @param {KeyboardEvent} event
 */
async function holdEnter(event) {
  const [input] = event.composedPath();
  if (event.key !== "Enter" || event.isComposing || !event.isTrusted || !(input instanceof HTMLInputElement)) return;
  isWaiting = !isWaiting && !isRankerReady() && Boolean(boxOf(input)?.opensOnEnter);
  if (!isWaiting) return;
  stop(event);
  const query = input.value;
  await showHits(input);
  if (isWaiting && input.value === query && input.matches(":focus")) {
    input.dispatchEvent(new KeyboardEvent("keydown", event));
  }
  isWaiting = false;
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {HTMLInputElement} input */
function boxOf(input) {
  return BOXES.find((box) => input.matches(box.input));
}

/** @param {EventTarget | null} input */
async function showHits(input) {
  if (!(input instanceof HTMLInputElement)) return;
  const box = boxOf(input);
  if (!box) return;
  if (!isRankerReady() && settings()) {
    show(box, input, [element("p", { role: "status" }, label("loading"))]);
    shownIndex = undefined;
  }
  const ranker = await loadRanker();
  const index = settings()?.search;
  if (hits.isConnected && hits.dataset.query === input.value && shownIndex === index) return;
  const found = ranker?.search(input.value) ?? [];
  const strong = found.filter((hit) => hit.isStrong);
  show(box, input, strong.slice(0, MOST_HITS).map(box.hit));
  offer.replaceChildren(...(ranker ? offerToPropose(input.value, found) : []));
  (box.hasOfferLast ? box.results(input) : hits)?.after(offer);
  hits.dataset.query = input.value;
  shownIndex = index;
}

/**
 * @param {Box} box
 * @param {HTMLInputElement} input
 * @param {Element[]} content
 */
function show(box, input, content) {
  hits.replaceChildren(...content);
  box.results(input)?.before(hits);
  if (box.shadowStyle) {
    shadowHits.select(0);
    hits.append(element("style", {}, box.shadowStyle));
  }
}
