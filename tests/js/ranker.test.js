import assert from "node:assert/strict";
import { test } from "node:test";
import { Ranker } from "../../templates/assets/js/ranker.js";

const TERMS = [
  { names: ["Cache"], summary: "<p>A fast store.</p>" },
  { names: ["Cache line"] },
  {
    names: ["Key-value cache", "KV cache"],
    summary: "<p>Keeps <code>keys</code> &amp; values.</p>",
    rest: "It is evicted.",
  },
  { names: ["Floating-point operations", "FLOPs"] },
  { names: ["Operations per second", "FLOPS"] },
  { names: ["Quantization"] },
  { names: ["Matrix"] },
  { names: ["Warp"] },
  { names: ["Décodeur"] },
  { names: ["Little's law"] },
  { names: ["Out of the box"] },
  { names: ["C++"] },
  { names: ["C#"] },
  { names: ["float16"] },
  { names: ["机器学习"] },
];
const ranker = new Ranker({
  pages: ["glossary/"],
  terms: TERMS.map((term) => ({ anchor: "", title: term.names[0], page: 0, summary: "", ...term })),
});
const titles = (terms) => terms.map((term) => term.record.title);

const NAMED = {
  cache: ["Cache", "Cache line", "Key-value cache"],
  caches: ["Cache"],
  "kv-cache": ["Key-value cache"],
  FLOPS: ["Operations per second", "Floating-point operations"],
  FLOPs: ["Floating-point operations", "Operations per second"],
  quantisation: ["Quantization"],
  matrices: ["Matrix"],
  decodeur: ["Décodeur"],
  "littles law": ["Little's law"],
  "c++": ["C++"],
  "c#": ["C#"],
  学习: ["机器学习"],
  wrap: ["Warp"],
  wasp: [],
  quantizaton: ["Quantization"],
  float32: [],
  the: [],
  "": [],
  "  ": [],
  "?": [],
};
for (const [query, expected] of Object.entries(NAMED)) {
  test(`the search box finds ${JSON.stringify(query)}`, () => {
    assert.deepEqual(titles(ranker.named(query)), expected);
  });
}

const DESCRIBED = {
  fast: ["Cache"],
  "keys & values": ["Key-value cache"],
  evict: ["Key-value cache"],
  victed: [],
  code: [],
  the: ["Out of the box"],
};
for (const [query, expected] of Object.entries(DESCRIBED)) {
  test(`the filter finds ${JSON.stringify(query)}`, () => {
    assert.deepEqual(titles(ranker.namedOrDescribed(query)), expected);
  });
}

test("the filter looks only among the terms that it is given", () => {
  assert.deepEqual(titles(ranker.namedOrDescribed("cache", ranker.terms.slice(1, 2))), ["Cache line"]);
});
