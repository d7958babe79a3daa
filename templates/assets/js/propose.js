// The form for a new term. It is a script of its own, which only that page loads.
import { element } from "./dom.js";
import { byName, lastListed, Proposal } from "./proposal.js";
import { keep, kept } from "./scrolling.js";

/** @import { Known, Typed } from "./proposal.js" */
/** @import { Hit } from "./ranker.js" */

/**
 * @typedef {object} Data
 * @property {Known[]} terms
 * @property {string[]} taken
 * @property {string} forge The address of a new file, with `{name}` and `{text}` to fill in; or empty.
 * @property {Record<string, string>} labels
 */

// GitHub and GitLab refuse an address of about 8 KB, and signing in first makes it longer.
const LONGEST_ADDRESS = 6000;
const MOST_COMPLETIONS = 20;
const MOST_SIMILAR = 3;
const TYPED = /** @type {const} */ (["term", "definition", "aliases", "category", "related", "chapter"]);

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.glossgen-propose"));
const data = /** @type {Data} */ (JSON.parse(form.dataset.glossary ?? ""));
const known = byName(data.terms);
/** Counts the searches for each field, so that one that waited for the terms gives way to a later one. */
const turns = { term: 0, aliases: 0 };

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/**
 * What is said of a field stands under it, since on a phone the foot of the form is out of view.
 * A site's own template may lack that place.
 * @param {string} name
 */
function notesOn(name) {
  return field(name === "term" ? "likeness" : `${name}-notes`) ?? field("problems");
}

function typed() {
  return /** @type {Typed} */ (Object.fromEntries(TYPED.map((name) => [name, field(name).value])));
}

function proposal() {
  return new Proposal(typed(), known, data.taken);
}

/** @param {Proposal} proposed */
function forgeAddress(proposed) {
  const name = encodeURIComponent(proposed.fileName);
  return data.forge.replace("{name}", name).replace("{text}", encodeURIComponent(proposed.yaml));
}

function update() {
  const proposed = proposal();
  field("yaml").value = proposed.yaml;
  form.querySelector("[data-file]")?.replaceChildren(proposed.fileName);
  for (const name of ["term", "definition", "aliases", "related"]) field(name).setCustomValidity("");
  // `required` alone would take a name of spaces.
  for (const name of /** @type {const} */ (["term", "definition"])) {
    if (!proposed[name] && field(name).value)
      field(name).setCustomValidity(field(name).labels?.[0].textContent ?? name);
  }
  for (const output of form.querySelectorAll("output")) output.replaceChildren();
  for (const problem of proposed.problems) {
    const message = data.labels[problem.label].replace("{name}", () => problem.name);
    if (problem.isFatal) field(problem.field).setCustomValidity(message);
    notesOn(problem.field).append(element("span", { className: problem.isFatal ? "" : "glossgen-hint" }, message));
  }
  const isTooLong = forgeAddress(proposed).length > LONGEST_ADDRESS;
  if (isTooLong) field("problems").append(element("span", {}, data.labels.too_long));
  field("open").hidden = !data.forge || isTooLong;
  completeRelated();
  showSimilar(proposed, "term");
  showSimilar(proposed, "aliases");
}

/**
 * Links to the terms that the search box would show for a field's names, whatever it finds them by.
 * @param {Proposal} proposed
 * @param {"term" | "aliases"} name
 */
async function showSimilar(proposed, name) {
  const turn = ++turns[name];
  const names = proposed.newNames(name);
  const search = window.glossgenTerms;
  if (!search || !names.length) return;
  const ranker = await search.loadRanker();
  if (!ranker || turn !== turns[name]) return;
  const hits = names.flatMap((each) => ranker.search(each).filter(isStrong).slice(0, MOST_SIMILAR));
  const terms = [...new Set(hits.map((hit) => hit.term))];
  const links = terms.map((term) => element("a", { href: search.entryUrl(term), dir: "auto" }, term.record.title));
  const list = links.flatMap((link, position) => [position ? " · " : " ", link]);
  if (list.length) notesOn(name).append(element("span", { className: "glossgen-hint" }, data.labels.similar, ...list));
}

/** @param {Hit} hit */
function isStrong(hit) {
  return hit.isStrong;
}

/** Browsers bring back only some fields, and instant navigation none. */
function restore() {
  const asked = new URLSearchParams(location.search).get("term") ?? "";
  const draft = kept("proposal") ?? { term: asked };
  for (const name of TYPED) field(name).value = draft[name] ?? field(name).value;
  update();
}

/** A list of suggestions replaces the whole value, so each has the names that are typed already. */
function completeRelated() {
  const list = field("related").value;
  const last = lastListed(list);
  const earlier = list.slice(0, list.length - last.length);
  const begun = last.trim().toLowerCase();
  const fitting = data.terms.filter((term) => term.names.some((name) => name.toLowerCase().includes(begun)));
  const options = fitting.slice(0, MOST_COMPLETIONS).map((term) => {
    const name = lastListed(term.names[0]) === term.names[0] ? term.names[0] : term.id;
    return element("option", { value: earlier + name });
  });
  field("related").list?.replaceChildren(...options);
}

/** @param {SubmitEvent} event */
async function send(event) {
  event.preventDefault();
  const proposed = proposal();
  const action = event.submitter?.getAttribute("name");
  if (action === "download") {
    const href = URL.createObjectURL(new Blob([proposed.yaml], { type: "text/yaml" }));
    element("a", { href, download: proposed.fileName }).click();
  } else if (action === "open" && !field("open").hidden) {
    window.open(forgeAddress(proposed), "_blank", "noopener");
  } else {
    field("yaml").select(); // where the clipboard is closed to scripts, the reader can then copy it
    await navigator.clipboard?.writeText(proposed.yaml);
    if (navigator.clipboard) field("outcome").value = data.labels.copied;
  }
}

form.oninput = () => {
  keep("proposal", typed());
  update();
};
form.onsubmit = send;
form.hidden = false;
restore();
// The main script, which does the searching, runs after this one.
if (!window.glossgenTerms) addEventListener("load", update);
