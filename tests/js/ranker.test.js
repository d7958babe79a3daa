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
  { names: ["İlik"] },
  { names: ["Ilık"] },
  { names: ["Décodeur"] },
  { names: ["Little's law"] },
  { names: ["Out of the box"] },
  { names: ["C++"] },
  { names: ["C#"] },
  { names: ["float16"] },
  { names: ["机器学习"] },
  { names: ["المسار"] },
  { names: ["Fixed cost"] },
  { names: ["Variable cost"] },
  { names: ["Mean"] },
  { names: ["Replica"], avoid: ["slave"], taught: "A standby takes over after a crash." },
];
const words = {
  minor: "a for is of the what does",
  bland: "",
  asking: "stand mean between difference define",
  between: "vs and",
  synonyms: ["fast quick"],
};
const ranker = new Ranker({ pages: ["glossary/"], words });
for (const term of TERMS) ranker.add({ anchor: "", title: term.names[0], page: 0, summary: "", ...term });
const titles = (hits) => hits.map((hit) => hit.term.record.title);

const NAMED = {
  cache: ["Cache", "Cache line", "Key-value cache"],
  caches: ["Cache", "Key-value cache", "Cache line"],
  "kv-cache": ["Key-value cache"],
  FLOPS: ["Operations per second", "Floating-point operations"],
  FLOPs: ["Floating-point operations", "Operations per second"],
  quantisation: ["Quantization"],
  matrices: ["Matrix"],
  ilik: ["İlik", "Ilık"],
  ılık: ["Ilık", "İlik"],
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
  مسار: ["المسار"],
  slave: ["Replica"],
  "what does FLOPS stand for?": ["Operations per second", "Floating-point operations"],
  "what is the mean": ["Mean"],
  "what is a warp for beginners": ["Warp"],
  "difference between warp and matrix": ["Warp", "Matrix"],
  "fixed vs variable cost": ["Fixed cost", "Variable cost"],
  "quick stoer": ["Cache"],
  "standby for a crash": ["Replica"],
  evicted: [],
  "": [],
  "  ": [],
  "?": [],
};
for (const [query, expected] of Object.entries(NAMED)) {
  test(`the search box finds ${JSON.stringify(query)}`, () => {
    assert.deepEqual(titles(ranker.search(query).filter((hit) => hit.isStrong)), expected);
  });
}

const DESCRIBED = {
  fast: ["Cache"],
  "keys & values": ["Key-value cache"],
  evict: ["Key-value cache"],
  code: [],
  box: ["Out of the box"],
};
for (const [query, expected] of Object.entries(DESCRIBED)) {
  test(`the filter finds ${JSON.stringify(query)}`, () => {
    assert.deepEqual(titles(ranker.search(query)), expected);
  });
}
