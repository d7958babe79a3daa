// In a split glossary, `glossary/#id` leads on to the letter's page.
function followAnchor() {
  const anchor = document.getElementById(decodeURIComponent(location.hash.slice(1).replace(/%(?![\da-f]{2})/gi, "%25")));
  const page = anchor?.matches("a, i") && anchor.closest(".glossgen-overview")?.querySelector("h2 a");
  if (page) location.replace(page.href + location.hash);
}
addEventListener("hashchange", followAnchor);
onEveryPage(followAnchor);
