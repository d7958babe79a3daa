// In a split glossary, `glossary/#id` leads on to the letter's page.
function followAnchor() {
  const id = decodeURIComponent(location.hash.slice(1).replace(/%(?![\da-f]{2})/gi, "%25"));
  // An id that the theme needs for itself has a prefix on our pages; see `anchor_for` in theme_safety.py.
  if (document.getElementById(`term:${id}`)?.closest(".glossgen")) return location.replace(`#term:${id}`);
  const anchor = document.getElementById(id);
  const page = anchor?.matches("a, i") && anchor.closest(".glossgen-overview")?.querySelector("h2 a");
  if (page) location.replace(page.href + location.hash);
}
addEventListener("hashchange", followAnchor);
onEveryPage(followAnchor);
