// Names the bar of a strip that is nearest to the mouse or finger.
import { element } from "./dom.js";

// The x of each bar, dot and ring, as `strips.py` draws them.
const SHAPE = /(?<=M|cx=")[1-9]\d*/g;
const MARGIN = 4;

const caption = element("div", { className: "glossgen-bar-name" });

export function setUpStrips() {
  addEventListener("pointerdown", nameBar);
  addEventListener("pointermove", nameBar);
  for (const type of ["scroll", "popstate", "keydown"]) addEventListener(type, () => caption.remove());
}

/** @param {PointerEvent} event */
function nameBar({ target, offsetX, clientX }) {
  caption.remove();
  if (!(target instanceof SVGElement) || !target.matches("[data-bars] .glossgen-strip")) return;
  const names = JSON.parse(target.closest("[data-bars]")?.getAttribute("data-bars") ?? "");
  /** @param {number} x */
  const distance = (x) => Math.abs(x + MARGIN - offsetX);
  const shapes = Array.from(target.innerHTML.matchAll(SHAPE), Number);
  const [nearest] = shapes.sort((one, other) => distance(one) - distance(other));
  target.style.setProperty("--x", `${nearest + MARGIN}px`);
  caption.textContent = names[nearest];
  caption.style.cssText = `top: ${target.getBoundingClientRect().top}px; --x: ${(100 * clientX) / innerWidth}%`;
  document.body.append(caption);
}
