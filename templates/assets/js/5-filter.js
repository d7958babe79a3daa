// The glossary's own filter. Matches are listed best first, from every letter of a split glossary.
const PAGE_OF_RESULTS = 20;

// Themes read `?q=` too and open their search box, which would cover the filter.
document.addEventListener("show.bs.modal", (event) => {
  if (document.readyState !== "complete" && document.querySelector("form.glossgen-filter")) event.preventDefault();
});
function closeThemeSearch() {
  const toggle = document.getElementById("__search");
  const input = document.querySelector(".md-search__input");
  if (!toggle?.checked) return;
  if (input) input.value = "";
  input?.blur();
  toggle.click();
}

function filterResult(term) {
  const heading = document.getElementById(term.id);
  const name = element("h2", {}, element("a", { href: entryUrl(term) }, term.title));
  const entry = heading?.closest(".glossgen-entry")?.cloneNode(true);
  if (!entry) {
    return element("div", { className: "glossgen-entry" }, name, element("div", { innerHTML: withSiteUrls(term.summary) }));
  }
  entry.querySelector("h3")?.replaceWith(name);
  for (const copy of entry.querySelectorAll("[id]")) copy.removeAttribute("id");
  return entry;
}

function setUpFilter() {
  const form = document.querySelector("form.glossgen-filter");
  if (!form || !form.hidden || !settings()) return;
  const page = form.closest(".glossgen");
  const [body, results] = [".glossgen-body", ".glossgen-results"].map((part) => page.querySelector(part));
  const { q, category, count } = form.elements;

  function list(terms, from) {
    results.append(...terms.slice(from, from + PAGE_OF_RESULTS).map(filterResult));
    const left = terms.length - from - PAGE_OF_RESULTS;
    if (left <= 0) return;
    const more = element("button", { type: "button" }, label("more", { n: left }));
    more.onclick = () => {
      list(terms, from + PAGE_OF_RESULTS);
      more.nextElementSibling.querySelector("a").focus();
      more.remove();
    };
    results.append(more);
  }

  let pause;
  function remember() {
    clearTimeout(pause);
    if (!form.isConnected) return;
    const url = new URL(location);
    for (const field of [q, category]) {
      if (field?.value) url.searchParams.set(field.name, field.value);
      else if (field) url.searchParams.delete(field.name);
    }
    if (q.value || category?.value) url.hash = "";
    history.replaceState(history.state, "", url);
  }

  function showAll() {
    body.hidden = false;
    count.value = "";
    results.replaceChildren();
  }

  async function update() {
    const finder = await loadFinder();
    finder?.readDefinitions();
    if (!q.value.trim() && !category?.value) return showAll();
    if (!finder) return void (count.value = label("filter_failed"));
    const wanted = Number(category?.selectedOptions[0]?.dataset.number);
    let terms = wanted ? finder.terms.filter((term) => term.categories.includes(wanted)) : finder.terms;
    if (q.value.trim()) terms = finder.find(q.value, { terms, mentions: true });
    count.value = label("count", { n: terms.length, total: finder.terms.length });
    body.hidden = true;
    results.replaceChildren(...(terms.length ? [] : [element("p", {}, label("no_match"))]));
    list(terms, 0);
  }

  // Any link to an anchor of this page, from a result, a popover or the contents, needs the whole list back.
  form.leave = () => {
    remember();
    form.reset();
    showAll();
  };

  form.hidden = false;
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    update();
    clearTimeout(pause);
    pause = setTimeout(remember, 150); // changing the address is slow, and Safari limits how often
  };
  form.restore = () => {
    const asked = new URLSearchParams(location.search);
    q.value = asked.get("q") ?? "";
    if (category) category.value = asked.get("category") ?? "";
    if (category?.selectedIndex < 0) category.value = "";
    if (q.value || category?.value || body.hidden) update();
  };
  q.addEventListener("focus", update, { once: true });
  form.restore();
  if (q.value) {
    closeThemeSearch();
    remember();
    form.scrollIntoView({ block: "center" });
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]");
  const form = document.querySelector("form.glossgen-filter");
  if (!link?.hash || link.pathname !== location.pathname || !form?.leave || event.ctrlKey || event.metaKey) return;
  if (!form.closest(".glossgen").querySelector(".glossgen-body").hidden) return;
  form.leave();
  history.pushState(null, "", location.pathname);
  location.replace(link.hash);
  event.preventDefault();
  event.stopPropagation(); // instant navigation would follow the link a second time, and scroll elsewhere
}, true);
addEventListener("popstate", () => document.querySelector("form.glossgen-filter")?.restore?.());
onEveryPage(setUpFilter);
