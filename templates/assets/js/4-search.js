// Puts the terms that a query names above the results in the theme's own search box.
const MOST_HITS = 3;
const hits = element("div", { className: "glossgen-hits" });

const SEARCH_BOXES = [
  {
    // Material's keys work on any link in its result box, and Enter takes the best `data-md-score`.
    input: ".md-search__input",
    results: () => document.querySelector(".md-search-result > :last-child"),
    hit(term, position) {
      const article = hitBody("article", "h1", term);
      article.className = "md-search-result__article md-typeset";
      article.dataset.mdScore = 1e15 - position;
      return element("a", { href: entryUrl(term), className: "md-search-result__link", tabIndex: -1 }, article);
    },
  },
  {
    // Zensical's box is in a shadow root with keys of its own; see `steer` below.
    input: "dialog input[role=combobox][name=search]",
    results: (input) => input.getRootNode().getElementById(input.getAttribute("aria-controls"))
      ?? input.closest("dialog").querySelector("[role=status]"),
    hit: (term) => element("a", { href: entryUrl(term), tabIndex: -1 }, hitBody("article", "h2", term)),
    style: `.glossgen-hits>a{display:block;margin:4px 8px;padding:8px 12px;border-radius:8px;color:var(--md-default-fg-color);font-size:14px;text-decoration:none}
      .glossgen-hits>a:is(:hover,[aria-current]){background:#8882}.glossgen-hits h2{margin:0;font-size:15px}.glossgen-hits p{margin:.4em 0}
      .glossgen-status{font-size:11px;font-weight:400;opacity:.8}
      .glossgen-hits:has([aria-current])~* [aria-selected=true]::before{opacity:0}`,
  },
  {
    // The built-in `mkdocs` and `readthedocs` themes.
    input: "#mkdocs-search-query",
    results: () => document.getElementById("mkdocs-search-results"),
    hit: (term) => element("a", { href: entryUrl(term) }, hitBody("article", "h3", term)),
  },
];

function hitBody(tag, heading, term) {
  return element(tag, {},
    element(heading, {}, term.title, " ", element("span", { className: "glossgen-status" }, label("glossary"))),
    element("div", { innerHTML: withSiteUrls(term.summary) }));
}

async function showHits(input) {
  const box = SEARCH_BOXES.find((candidate) => input?.matches?.(candidate.input));
  const finder = box && await loadFinder();
  const results = finder && box.results(input);
  const shown = `${settings()?.search} ${input?.value}`;
  if (!results || (hits.dataset.shown === shown && hits.isConnected)) return;
  hits.dataset.shown = shown;
  hits.replaceChildren(...(input.value.trim() ? finder.find(input.value) : []).slice(0, MOST_HITS).map(box.hit));
  results.before(hits);
  if (box.style) {
    select(0);
    hits.append(element("style", {}, box.style));
  }
}

// Which of our hits is chosen, in a box whose keys know only its own results; past the last, they take over.
let selected = 0;
function select(position) {
  selected = position;
  hits.querySelectorAll(":scope > a").forEach((hit, at) => {
    if (at === position) hit.setAttribute("aria-current", "true");
    else hit.removeAttribute("aria-current");
  });
}

function steer(event) {
  const input = event.composedPath()[0];
  const links = hits.querySelectorAll(":scope > a");
  if (!links.length || event.isComposing || hits.getRootNode() === document || input.getRootNode() !== hits.getRootNode()) return;
  const theirs = hits.getRootNode().querySelector("[role=option]");
  const isOurs = selected < links.length;
  if (event.key === "Enter" && isOurs && input.matches("input")) links[selected].click();
  else if (event.key === "ArrowDown" && isOurs) select(Math.min(selected + 1, links.length - (theirs ? 0 : 1)));
  else if (event.key === "ArrowUp" && (isOurs || theirs?.ariaSelected === "true")) select(Math.max(selected - 1, 0));
  else return;
  event.preventDefault();
  event.stopPropagation();
}
document.addEventListener("keydown", steer, true);
hits.addEventListener("click", (event) => {
  const [dialog, hit] = [hits.closest("dialog"), event.target.closest("a")];
  if (!dialog || !hit || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  dialog.querySelector("button").click();
  // Instant navigation does not see into a shadow root.
  const link = document.body.appendChild(element("a", { href: hit.href }));
  link.click();
  link.remove();
});

// Themes also set the value themselves: from the address, a suggestion or the reset button.
for (const type of ["focusin", "input", "keyup"]) document.addEventListener(type, (event) => showHits(event.composedPath()[0]));
document.addEventListener("reset", (event) => setTimeout(showHits, 0, event.target.querySelector("input")));
addEventListener("load", () => {
  for (const box of SEARCH_BOXES) {
    const input = document.querySelector(box.input);
    if (input && location.search.includes("q=") && !document.querySelector(".glossgen-filter")) {
      input.value ||= new URLSearchParams(location.search).get("q") ?? "";
      showHits(input);
    }
  }
});
