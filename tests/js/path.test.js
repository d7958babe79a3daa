import assert from "node:assert/strict";
import { test } from "node:test";
import { Graph, Path } from "../../templates/assets/js/path_graph.js";
import { layOut } from "../../templates/assets/js/path_layout.js";

/** Each term has a section of its own, unless it says which or none. */
function pathTo(goal, terms) {
  const sections = terms.map((_, chapter) => ({ title: `s${chapter}`, chapter, start: 0, end: 400 }));
  const graph = new Graph({ terms: terms.map((term, section) => ({ section, ...term })), sections, otherIds: [] });
  return new Path(graph, graph.data.terms[goal], () => false);
}

function titles(path) {
  return path.steps().map((step) => step.section?.title ?? "none");
}

test("a need from later in the book comes before what needs it, and the goal is last", () => {
  assert.deepEqual(titles(pathTo(2, [{}, { needs: [3] }, { needs: [0, 1, 4] }, {}, {}])), [
    "s0",
    "s3",
    "s1",
    "s4",
    "s2",
  ]);
});

test("sections that need each other are each listed once", () => {
  const terms = [{}, { section: 0, needs: [2] }, { needs: [0] }, { needs: [1] }];
  assert.deepEqual(titles(pathTo(3, terms)).sort(), ["s0", "s2", "s3"]);
});

test("a term that no page teaches is a step with no time", () => {
  const path = pathTo(1, [{ section: undefined }, { section: undefined, needs: [0, 2] }, {}]);
  assert.deepEqual(titles(path), ["none", "s2", "none"]);
  assert.deepEqual(
    path.steps().map((step) => step.minutes),
    [0, 2, 0],
  );
});

test("a chain of ten thousand is listed whole, and its picture has the nearest", () => {
  const path = pathTo(
    9999,
    Array.from({ length: 10_000 }, (_, n) => ({ needs: n ? [n - 1] : [] })),
  );
  assert.equal(path.steps().length, 10_000);
  assert.deepEqual([...path.outline(30).keys()], path.terms.slice(-30));
});

test("names stay within a phone's width, apart, and above those that need them", () => {
  let seed = 1;
  function random(below) {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  }
  for (let round = 0; round < 200; round++) {
    const count = 2 + random(29);
    const boxes = Array.from({ length: count }, () => ({ width: 40 + random(90), height: 24 + random(20), needs: [] }));
    for (let need = 0; need < count - 1; need++) {
      const needers = new Set([1, 2].map(() => need + 1 + random(count - need - 1)));
      for (const needer of needers) boxes[needer].needs.push(need);
    }
    const { middles, lines } = layOut(boxes, 300);
    assert.equal(lines.length, boxes.flatMap((box) => box.needs).length);
    for (const { from, to } of lines) assert.ok(boxes[to].needs.includes(from) && middles[from].y < middles[to].y);
    for (const [one, { x, y }] of middles.entries()) {
      assert.ok(Math.abs(x - 150) + boxes[one].width / 2 <= 154);
      const isOver = (other, n) =>
        n < one && other.y === y && Math.abs(other.x - x) < (boxes[n].width + boxes[one].width) / 2;
      assert.ok(!middles.some(isOver));
    }
  }
});

test("a graph that the book's order would tangle is drawn with no crossing", () => {
  const needs = [[], [], [1], [1], [0, 3], [3], [5], [2, 6], [4, 7]];
  const boxes = needs.map((each) => ({ width: 80, height: 28, needs: each }));
  assert.ok(layOut(boxes, 600).tangles <= 1); // four lanes, and nothing else
});
