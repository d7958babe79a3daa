// The picture of a path. Its names are HTML over the lines, since instant navigation fails on a link inside an SVG.
import { element } from "./dom.js";
import { layOut } from "./path_layout.js";
import { pill, text } from "./path_words.js";

/** @import { Path } from "./path_graph.js" */

// How many terms to show. The next number is tried while the lines are too tangled to follow.
const SIZES = [30, 20, 12];
const MOST_TANGLES = 18;
// It also fits on paper, for which it is not laid out again.
const WIDEST = 620;

/**
 * The list says all that the picture does, so a screen reader and the Tab key pass it by.
 * @param {HTMLElement} frame It must be in the page, where its names can be measured.
 * @param {Path} path
 */
export function drawPicture(frame, path) {
  SIZES.some((most) => drawNearest(frame, path, most) <= MOST_TANGLES);
}

/**
 * Gives how tangled its lines are.
 * @param {HTMLElement} frame
 * @param {Path} path
 * @param {number} most
 */
function drawNearest(frame, path, most) {
  const outline = path.outline(most);
  const terms = [...outline.keys()];
  const names = terms.map((term) => {
    const name = pill(term, path.isMarked(term));
    name.dataset.card = term.id;
    name.tabIndex = -1;
    name.classList.toggle("glossgen-goal", term === path.goal);
    return name;
  });
  const canvas = element("div", { className: "glossgen-canvas" }, ...names);
  frame.replaceChildren(canvas);
  if (terms.length < path.terms.length) {
    frame.append(element("p", {}, text("path_nearest", { n: terms.length, total: path.terms.length })));
  }

  const width = Math.min(canvas.clientWidth, WIDEST);
  canvas.style.width = `${width}px`;
  canvas.classList.toggle("glossgen-crowded", terms.length * 40 > width);
  const widths = names.map(widthOfText); // all are measured before any is changed, which saves layouts
  for (const [position, name] of names.entries()) name.style.width = `${widths[position]}px`;
  const boxes = terms.map((term, position) => {
    const needs = (outline.get(term) ?? []).map((need) => terms.indexOf(need));
    return { width: widths[position], height: names[position].offsetHeight, needs };
  });
  const { height, tangles, middles, lines } = layOut(boxes, width);
  canvas.style.height = `${height}px`;
  for (const [position, { x, y }] of middles.entries()) {
    names[position].style.insetInlineStart = `${x - boxes[position].width / 2}px`;
    names[position].style.top = `${y - boxes[position].height / 2}px`;
  }

  const drawn = lines.map((line) => svgElement("path", { d: line.path }));
  const svg = svgElement("svg", { viewBox: `0 0 ${width} ${height}` });
  svg.append(...drawn);
  canvas.prepend(svg);
  canvas.onpointerover = ({ target }) => {
    const pointed = names.findIndex((name) => target instanceof Node && name.contains(target));
    for (const [position, line] of lines.entries()) {
      const isLit = line.from === pointed || line.to === pointed;
      if (drawn[position].classList.toggle("glossgen-lit", isLit)) svg.append(drawn[position]);
    }
  };
  canvas.onpointerleave = canvas.onpointerover;
  return tangles;
}

/**
 * A box whose text wraps keeps its greatest width, and this is what its longest line needs.
 * @param {HTMLElement} name
 */
function widthOfText(name) {
  const range = new Range();
  range.selectNodeContents(name);
  const { paddingLeft, borderLeftWidth } = getComputedStyle(name);
  const edge = Number.parseFloat(paddingLeft) + Number.parseFloat(borderLeftWidth);
  return Math.min(Math.ceil(range.getBoundingClientRect().width + 2 * edge), name.offsetWidth) + 1;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
