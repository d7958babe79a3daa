// The form for a new term. It is a script of its own, which only that page loads.
import { element, withStorage } from "./dom.js";
import { KnownNames } from "./known_names.js";
import { FIELDS, lastListed, NAME_FIELDS, Proposal } from "./proposal.js";
import { keep, kept } from "./scrolling.js";

/** @import { Known } from "./known_names.js" */
/** @import { NameField, Typed } from "./proposal.js" */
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
const UNSENT = `glossgen-unsent ${location.pathname}`;

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.glossgen-propose"));
const data = /** @type {Data} */ (JSON.parse(form.dataset.glossary ?? ""));
const known = new KnownNames(data.terms);
const categoryNames = [...(field("category").list?.options ?? [])].map((option) => option.value);
const categories = new KnownNames(categoryNames.map((name) => ({ id: name, names: [name] })));
/** Counts the searches for each field, so that one that waited for the terms gives way to a later one. */
const turns = { term: 0, abbreviation: 0, aliases: 0 };
/** A site's own template may lack some. */
const fields = FIELDS.filter(field);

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
  return /** @type {Typed} */ (Object.fromEntries(FIELDS.map((name) => [name, field(name)?.value ?? ""])));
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
  for (const name of fields) field(name).setCustomValidity("");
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
  showNearCategory();
  const isTooLong = forgeAddress(proposed).length > LONGEST_ADDRESS;
  if (isTooLong) field("problems").append(element("span", {}, data.labels.too_long));
  field("open").hidden = !data.forge || isTooLong;
  completeRelated();
  for (const name of NAME_FIELDS) showSimilar(proposed, name);
}

/** A new category is welcome, but `glossgen check` warns of a slip for one that the glossary has. */
function showNearCategory() {
  const name = field("category").value;
  const near = !categories.lookup(name).length && categories.nearest(name);
  if (!near) return;
  const message = data.labels.near_duplicate.replace("{name}", () => near.id);
  notesOn("category").append(element("span", { className: "glossgen-hint" }, message));
}

/**
 * Links to the terms that the search box would show for a field's names, whatever it finds them by.
 * @param {Proposal} proposed
 * @param {NameField} name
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
  const draft = isFromTheForm() ? { ...unsent(), term: asked } : (kept("proposal") ?? { term: asked });
  for (const name of fields) field(name).value = draft[name] ?? field(name).value;
  takeInput();
}

/** Whether the reader took the search box's offer while on the form, which loads it again with another name. */
function isFromTheForm() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isNewLoad = document.readyState === "loading" && arrival?.type === "navigate";
  const [earlier] = document.referrer.split("?");
  return isNewLoad && Boolean(location.search) && earlier === location.origin + location.pathname;
}

function unsent() {
  return JSON.parse(withStorage(() => sessionStorage.getItem(UNSENT)) ?? "{}");
}

function takeInput() {
  keep("proposal", typed());
  withStorage(() => sessionStorage.setItem(UNSENT, JSON.stringify(typed())));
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
    const name = lastListed(term.names[0]) === term.names[0] ? known.handle(term) : term.id;
    return element("option", { value: earlier + name });
  });
  field("related").list?.replaceChildren(...options);
}

/** @param {SubmitEvent} event */
async function send(event) {
  event.preventDefault();
  const proposed = proposal();
  withStorage(() => sessionStorage.removeItem(UNSENT));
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

// Enter in a field presses a form's first button, and does nothing if that is disabled.
form.prepend(element("button", { disabled: true, hidden: true }));
form.oninput = takeInput;
form.onsubmit = send;
form.hidden = false;
restore();
// The main script, which does the searching, runs after this one.
if (!window.glossgenTerms) addEventListener("load", update);
