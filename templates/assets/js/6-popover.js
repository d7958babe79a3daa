// One popover serves every term link: on hover, on keyboard focus and on a first tap.
const OPEN_DELAY = 120;
const CLOSE_DELAY = 300;
const MARGIN = 8;
const popover = element("div", { className: "glossgen-popover md-typeset", id: "glossgen-popover", popover: "manual" });
popover.setAttribute("role", "dialog");
let owner; // the link whose popover is open or on its way
let timer;
let tapped;
let returning = false;

const termLink = (event) => popover.showPopover && event.target.closest?.("a.glossgen-term[data-term]");
const isOpen = () => popover.isConnected && popover.matches(":popover-open");

async function popoverHtml(link) {
  const files = settings()?.popovers ?? [];
  const id = link.dataset.term;
  const data = files.length && await load(files[bucket(id) % files.length]);
  return data && new Map(data).get(id);
}

function closePopover() {
  clearTimeout(timer);
  owner?.removeAttribute("aria-describedby");
  owner = undefined;
  if (isOpen()) popover.hidePopover();
}

// Resolves to false if there is nothing to show.
async function openPopover(link) {
  clearTimeout(timer);
  if (owner === link && isOpen()) return true;
  closePopover();
  owner = link;
  const html = await popoverHtml(link);
  if (!html || owner !== link || !link.isConnected || isOpen()) return Boolean(html);
  popover.innerHTML = withSiteUrls(html);
  popover.setAttribute("aria-label", link.textContent);
  link.setAttribute("aria-describedby", popover.id);
  document.body.append(popover);
  popover.showPopover({ source: link }); // so that Tab goes from the link into the popover
  place();
  return true;
}

function place() {
  if (!isOpen()) return;
  if (!owner.isConnected) return closePopover();
  const { clientWidth } = document.documentElement;
  const link = owner.getBoundingClientRect();
  const [above, below] = [link.top - 2 * MARGIN, innerHeight - link.bottom - 2 * MARGIN];
  const goesBelow = popover.scrollHeight <= below || below >= above;
  popover.style.maxHeight = `${Math.max(goesBelow ? below : above, 80)}px`;
  const start = getComputedStyle(owner).direction === "rtl" ? link.right - popover.offsetWidth : link.left;
  popover.style.left = `${Math.max(MARGIN, Math.min(start, clientWidth - popover.offsetWidth - MARGIN))}px`;
  popover.style.top = `${goesBelow ? link.bottom + 4 : link.top - popover.offsetHeight - 4}px`;
}

function later(action, delay) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

const on = (type, listener) => document.addEventListener(type, listener, true);

on("pointerover", (event) => {
  if (event.pointerType === "touch") return;
  const link = termLink(event);
  if (link) {
    popoverHtml(link);
    later(() => openPopover(link), OPEN_DELAY);
  } else if (popover.contains(event.target)) {
    clearTimeout(timer);
  }
});
on("pointerout", (event) => {
  if (event.pointerType === "touch" || !(termLink(event) || popover.contains(event.target))) return;
  const heldByKeyboard = owner?.matches(":focus-visible") || popover.querySelector(":focus-visible");
  if (heldByKeyboard) clearTimeout(timer);
  else later(closePopover, CLOSE_DELAY);
});
on("pointerdown", (event) => {
  const link = termLink(event);
  tapped = event.pointerType !== "mouse" && link && !(owner === link && isOpen()) ? link : undefined;
  if (link !== owner && !popover.contains(event.target)) closePopover();
});
on("click", (event) => {
  const link = termLink(event);
  if (link && link === tapped) {
    event.preventDefault();
    event.stopPropagation();
    openPopover(link).then((shown) => shown || location.assign(link.href));
  } else if (event.target.closest?.("a[href]")) {
    setTimeout(closePopover);
  }
  tapped = undefined;
});
on("focusin", (event) => {
  const link = termLink(event);
  if (link?.matches(":focus-visible") && !returning) openPopover(link);
  else if (link !== owner && !popover.contains(event.target)) closePopover();
});
on("keydown", (event) => {
  if (event.key !== "Escape") return;
  returning = true;
  if (popover.contains(document.activeElement)) owner?.focus();
  returning = false;
  closePopover();
});
on("scroll", (event) => event.target === popover || place());
addEventListener("resize", place);
addEventListener("popstate", closePopover);
