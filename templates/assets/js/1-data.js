// The page's settings, and the data files that they name. All parts of the script share one scope.
const scriptUrl = document.currentScript.src;
const loading = new Map();
const received = new Map();

// Read each time: instant navigation swaps the tag without running this script again.
function settings() {
  const tag = document.querySelector("meta[name=glossgen]");
  return tag && JSON.parse(tag.content);
}

const siteUrl = (path) => new URL(settings().root + path, scriptUrl).href;
const withSiteUrls = (html) => html.replaceAll('="~/', `="${siteUrl("")}`);
const label = (name, values = {}) => settings().labels[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

window.glossgenLoaded = (name, data) => received.set(name, data);

// Resolves to nothing if the file cannot be had; the next call tries again.
function load(name) {
  if (!loading.has(name)) {
    loading.set(name, new Promise((resolve) => {
      const script = element("script", { src: new URL(`data/${name}.js`, scriptUrl) });
      script.onload = script.onerror = () => {
        script.remove();
        if (!received.has(name)) loading.delete(name);
        resolve(received.get(name));
      };
      document.body.append(script);
    }));
  }
  return loading.get(name);
}

// The same hash as `_bucket` in browser_data.py.
const bucket = (id) => [...id].reduce((total, letter) => (total * 31 + letter.codePointAt(0)) % 65521, 0);

function onEveryPage(setUp) {
  if (window.document$) window.document$.subscribe(setUp);
  else if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", setUp);
  else setUp();
}
