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
  const results = finder && box.results();
  const shown = `${settings()?.search} ${input?.value}`;
  if (!results || (hits.dataset.shown === shown && hits.isConnected)) return;
  hits.dataset.shown = shown;
  hits.replaceChildren(...(input.value.trim() ? finder.find(input.value) : []).slice(0, MOST_HITS).map(box.hit));
  results.before(hits);
}

// Themes also set the value themselves: from the address, a suggestion or the reset button.
for (const type of ["focusin", "input", "keyup"]) document.addEventListener(type, (event) => showHits(event.target));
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
