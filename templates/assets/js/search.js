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

export function setUpSearch() {
  // Themes also set the value themselves: from the address, a suggestion or the reset button.
  for (const type of ["focusin", "input", "keyup"]) {
    document.addEventListener(type, (event) => showHits(event.composedPath()[0]));
  }
  document.addEventListener("reset", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    setTimeout(() => showHits(form.querySelector("input")));
  });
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

/** @param {EventTarget | null} input */
async function showHits(input) {
  if (!(input instanceof HTMLInputElement)) return;
  const box = BOXES.find((candidate) => input.matches(candidate.input));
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
  // It goes after the theme's results, so that it pushes none down and Enter never takes it.
  offer.replaceChildren(...(ranker ? offerToPropose(input.value, found) : []));
  box.results(input)?.after(offer);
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
