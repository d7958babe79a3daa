// The form for a new term. It is a script of its own, which only that page loads.
import { element } from "./dom.js";
import { byName, Proposal } from "./proposal.js";

/** @import { Known, Typed } from "./proposal.js" */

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

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.glossgen-propose"));
const data = /** @type {Data} */ (JSON.parse(form.dataset.glossary ?? ""));
const known = byName(data.terms);

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

function proposal() {
  const typed = /** @type {Typed} */ (Object.fromEntries(new FormData(form)));
  return new Proposal(typed, known, data.taken);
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
  // What is said of the name stands under it, since on a phone the foot of the form is out of view.
  field("likeness").replaceChildren();
  field("problems").replaceChildren();
  for (const problem of proposed.problems) {
    const message = data.labels[problem.label].replace("{name}", () => problem.name);
    if (problem.isFatal) field(problem.field).setCustomValidity(message);
    field(problem.field === "term" ? "likeness" : "problems").append(element("span", {}, message));
  }
  const isTooLong = forgeAddress(proposed).length > LONGEST_ADDRESS;
  if (isTooLong) field("problems").append(element("span", {}, data.labels.too_long));
  field("open").hidden = !data.forge || isTooLong;
  field("outcome").value = "";
  completeRelated();
}

/** A list of suggestions replaces the whole value, so each has the names that are typed already. */
function completeRelated() {
  const typed = field("related").value;
  const earlier = typed.slice(0, typed.lastIndexOf(",") + 1);
  const begun = typed.slice(earlier.length).trim().toLowerCase();
  const fitting = data.terms.filter((term) => term.names.some((name) => name.toLowerCase().includes(begun)));
  const options = fitting.slice(0, MOST_COMPLETIONS).map((term) => {
    const name = term.names[0].includes(",") ? term.id : term.names[0];
    return element("option", { value: `${earlier} ${name}`.trim() });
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

field("term").value ||= new URLSearchParams(location.search).get("term") ?? "";
form.oninput = update;
form.onsubmit = send;
form.hidden = false;
update();
