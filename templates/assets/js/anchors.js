// Leads `glossary/#id` on to where the entry really is.
import { onEveryPage } from "./dom.js";

const STRAY_PERCENT = /%(?![\da-f]{2})/gi;

export function setUpAnchors() {
  addEventListener("hashchange", followAnchor);
  onEveryPage(followAnchor);
}

function followAnchor() {
  const id = decodeURIComponent(location.hash.slice(1).replace(STRAY_PERCENT, "%25"));
  // An id that the theme needs for itself has a prefix on our pages; see `anchor_for` in theme_safety.py.
  if (document.getElementById(`term:${id}`)?.closest(".glossgen")) {
    location.replace(`#term:${id}`);
    return;
  }
  // The overview of a split glossary keeps every anchor, under a link to its page.
  const anchor = document.getElementById(id);
  const page = anchor?.matches("a, i") && anchor.closest(".glossgen-overview")?.querySelector("h2 a");
  if (page instanceof HTMLAnchorElement) location.replace(page.href + location.hash);
}
