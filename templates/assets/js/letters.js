// Keeps the letter bar just under the theme's header, whose height only the page knows.
import { headerBottom, onEveryPage } from "./dom.js";

export function setUpLetters() {
  addEventListener("resize", placeBar);
  addEventListener("scroll", placeBar, { passive: true });
  onEveryPage(() => {
    placeBar();
    const current = document.querySelector(".glossgen-letters [aria-current]");
    const bar = current?.parentElement;
    if (!current || !bar) return;
    bar.scrollLeft += current.getBoundingClientRect().left - bar.getBoundingClientRect().left - bar.clientWidth / 2;
  });
}

function placeBar() {
  const bar = document.querySelector(".glossgen-letters");
  if (bar instanceof HTMLElement) bar.style.top = `${headerBottom()}px`;
}
