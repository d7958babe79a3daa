"""How long a keystroke takes to show results at 10,000 terms, in the search box and in the filter."""

import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from synthetic import make_book, write_site

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from walking.browsers import chromium_path

# From the input event until the results are in the page and laid out.
TIME_KEYSTROKES = """async ([selector, queries]) => {
  const input = document.querySelector(selector), times = [];
  for (const query of queries) {
    for (let length = 1; length <= query.length; length++) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      const start = performance.now();
      input.value = query.slice(0, length);
      input.dispatchEvent(new Event("input", { bubbles: true }));
      for (let turn = 0; turn < 10; turn++) await null;
      document.body.offsetHeight;
      times.push(performance.now() - start);
    }
    if (!document.querySelector(".glossgen-hits a, .glossgen-results h2")) throw new Error("no result for " + query);
  }
  return times;
}"""


def main() -> None:
    book = make_book(10_000, 3)
    names = [term.name for term in random.Random(2).sample(book.terms, 20)]
    queries = names[:10] + [name[:2] + name[3] + name[2] + name[4:] for name in names[10:]]
    queries += [f"what is {names[0]}", f"{names[1]} vs {names[2]}"]
    for term in book.terms[:5]:
        words = [piece for piece in term.definition if isinstance(piece, str)][:5]
        queries.append(" ".join([*words[:2], words[2] + "x", *words[3:]]))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(book, Path(folder), "glossgen")
        subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=folder, check=True)
        server = subprocess.Popen(
            [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", f"{folder}/site"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        try:
            assert server.stdout
            port = server.stdout.readline().split()[5]
            page = playwright.chromium.launch(executable_path=chromium_path()).new_page()
            for name, url, selector in (
                ("search box", "", ".md-search__input"),
                ("filter", "glossary/", ".glossgen-filter input"),
            ):
                page.goto(f"http://127.0.0.1:{port}/{url}")
                page.fill(selector, names[0])
                page.wait_for_selector(".glossgen-hits a, .glossgen-results h2", state="attached")
                times = page.evaluate(TIME_KEYSTROKES, [selector, queries])
                high = statistics.quantiles(times, n=100)[98]
                median = statistics.median(times)
                print(
                    f"{name}: {len(times)} keys, median {median:.0f} ms, 99% {high:.0f} ms, worst {max(times):.0f} ms"
                )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
