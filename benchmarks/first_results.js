// Given a site's search data, and queries as JSON on standard input, prints what the search box shows for each.
import { readFileSync } from "node:fs";
import { Ranker } from "../templates/assets/js/ranker.js";

const script = readFileSync(process.argv[2], "utf8");
const index = JSON.parse(script.slice(script.indexOf("{"), script.lastIndexOf(")")));
const ranker = new Ranker(index);
for (const record of index.terms) ranker.add(record);

function shown(query) {
  const strong = ranker.search(query).filter((hit) => hit.isStrong);
  return strong.slice(0, 3).map((hit) => hit.term.record.anchor);
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(shown)));
