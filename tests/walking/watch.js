// Runs before each page's own scripts, and tells the walk when the page is at rest and what is wrong with it.
(() => {
  // Themes move the page from timers of up to 400 ms. Longer ones only hide messages and the like.
  const LONGEST_AWAITED_DELAY = 450;
  const STILL_FRAMES = 3;
  const CONTENT = ".md-content, [role=main]";
  const OURS = "[class^=glossgen]";
  const HEADERS = ".md-header, .navbar.fixed-top, .glossgen-letters";
  const DEBRIS = /<built-in |<bound method| object at 0x|\{\{|\{%|\.glossgen-root|\[object \w+\]|\{(?:n|name|time|total)\}/;
  // These are English words too, so they count only when they stand alone.
  const EMPTY_VALUE = /^\W*(?:None|Undefined|undefined)\W*$|\/(?:None|undefined)(?:[/#]|$)/;

  const timers = new Set();
  const { setTimeout, setInterval, clearTimeout } = window;
  const awaiting = (start) => (callback, delay, ...rest) => {
    const id = start(() => {
      timers.delete(id);
      callback(...rest);
    }, delay);
    if (!(delay > LONGEST_AWAITED_DELAY)) timers.add(id);
    return id;
  };
  window.setTimeout = awaiting(setTimeout);
  window.setInterval = awaiting(setInterval);
  window.clearTimeout = window.clearInterval = (id) => {
    timers.delete(id);
    clearTimeout(id);
  };

  function isBusy() {
    const ends = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
    const isMoving = document.getAnimations().some((each) => each.playState === "running" && ends(each));
    return document.readyState !== "complete" || timers.size > 0 || isMoving;
  }

  let lastPlace;
  let stillFrames = 0;

  /** To be asked once a frame. */
  function isAtRest() {
    const place = [location.href, scrollY, document.documentElement.scrollHeight].join();
    stillFrames = place === lastPlace && !isBusy() ? stillFrames + 1 : 0;
    lastPlace = place;
    return stillFrames >= STILL_FRAMES;
  }

  const headings = new Map();

  function headingOf(page) {
    return page.querySelector(CONTENT)?.querySelector("h1")?.textContent.trim();
  }

  /** The heading of the file at this address, once it has been fetched. */
  function publishedHeading() {
    const { pathname } = location;
    if (!headings.has(pathname)) {
      headings.set(pathname, null);
      fetch(pathname)
        .then((response) => response.text())
        .then((html) => headings.set(pathname, headingOf(new DOMParser().parseFromString(html, "text/html"))));
    }
    return headings.get(pathname);
  }

  function pageFault(address) {
    if (!new RegExp(address).test(decodeURI(location.pathname))) return `the address did not become ${address}`;
    const [shown, published] = [headingOf(document), publishedHeading()];
    // A path's title is the page's with the term's name.
    const isPath = document.querySelector(".glossgen-paths .glossgen-total") && shown.startsWith(published?.replace("¶", ""));
    return shown === published || isPath ? "" : `the page did not change: it shows "${shown}" for "${published}"`;
  }

  function viewFault(target, name) {
    if (!target?.checkVisibility()) return `${name} is not shown`;
    const { top } = target.getBoundingClientRect();
    if (top < -1 || top >= innerHeight) return `${name} is outside the viewport, at ${Math.round(top)} px`;
    const covers = (header) => {
      const box = header.getBoundingClientRect();
      return box.top <= top + 4 && top + 4 < box.bottom;
    };
    return [...document.querySelectorAll(HEADERS)].some(covers) ? `${name} is under the header` : "";
  }

  /** A link to where a term is taught must show the term, unless the section never names it. */
  function targetFault(id, showsTheTerm) {
    const marks = showsTheTerm ? [...document.querySelectorAll(".glossgen-mark")] : [];
    const faults = marks.map((mark) => viewFault(mark, "the term"));
    if (faults.length) return faults.includes("") ? "" : faults[0];
    return id ? viewFault(document.getElementById(id), `the target #${id}`) : "";
  }

  function currentPlace() {
    const folds = [...document.querySelectorAll(`:is(${CONTENT}) details`)];
    return { top: scrollY, folds: folds.filter((fold) => fold.open).length };
  }

  // The click may leave this document, so the walk reads the place from storage.
  addEventListener("click", (event) => {
    if (event.isTrusted) sessionStorage.walkDeparture = JSON.stringify(currentPlace());
  }, true);

  function placeFault(wanted) {
    const { top, folds } = currentPlace();
    if (folds !== wanted.folds) return `${folds} folds are open, and ${wanted.folds} were`;
    return Math.abs(top - wanted.top) > 2 ? `the page is at ${Math.round(top)} px, and was at ${Math.round(wanted.top)}` : "";
  }

  function arrivalFault({ address, target, place, showsTheTerm }) {
    return pageFault(address) || (place ? placeFault(place) : targetFault(target, showsTheTerm));
  }

  function* writtenValues() {
    for (const part of document.querySelectorAll(`${OURS}, ${OURS} *`)) {
      if (part.closest("code, pre, math, script, style")) continue;
      for (const node of part.childNodes) if (node instanceof Text) yield node.data;
      // Data for the script holds labels whose placeholders are still to be filled.
      for (const { name, value } of part.attributes) if (!name.startsWith("data-")) yield value;
    }
  }

  function debris() {
    const found = [...writtenValues()].filter((value) => DEBRIS.test(value) || EMPTY_VALUE.test(value));
    return found.map((value) => `a template's debris: ${value.trim().slice(0, 120)}`);
  }

  function sidewaysScrolling() {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const content = document.querySelector(CONTENT) ?? document.body;
    // Chromium goes on counting Material's search overlay, after it has shrunk, in the page's width.
    const spills = content.scrollWidth > Math.min(content.clientWidth, clientWidth);
    if (!spills) return [];
    const isAtTheEdge = (element) => Math.abs(element.getBoundingClientRect().right - scrollWidth) <= 1;
    const cause = [...content.querySelectorAll("*")].findLast(isAtTheEdge);
    return [`the page scrolls sideways by ${scrollWidth - clientWidth} px: ${cause?.outerHTML.slice(0, 160) ?? "a long word"}`];
  }

  window.walk = {
    isAtRest,
    arrivalFault,
    hasArrived: (wanted) => isAtRest() && !arrivalFault(wanted),
    departure: () => JSON.parse(sessionStorage.walkDeparture),
    blemishes: () => [...debris(), ...sidewaysScrolling()],
    startWaiting: () => {
      stillFrames = 0;
    },
  };
})();
