// Keeps the letter bar just under the theme's header, whose height only the page knows.
import { headerBottom, headerHeight, onEveryPage } from "./dom.js";

export function setUpLetters() {
  addEventListener("resize", measureHeader);
  addEventListener("scroll", placeBar, { passive: true });
  onEveryPage(() => {
    measureHeader();
    const current = document.querySelector(".glossgen-letters [aria-current]");
    const bar = current?.parentElement;
    if (!current || !bar) return;
    bar.scrollLeft += current.getBoundingClientRect().left - bar.getBoundingClientRect().left - bar.clientWidth / 2;
  });
}

/** For the room that an anchor leaves above it. */
function measureHeader() {
  const page = document.querySelector(".glossgen");
  if (page instanceof HTMLElement) page.style.setProperty("--glossgen-header", `${headerHeight()}px`);
  placeBar();
}

function placeBar() {
  const bar = document.querySelector(".glossgen-letters");
  if (bar instanceof HTMLElement) bar.style.top = `${headerBottom()}px`;
}
