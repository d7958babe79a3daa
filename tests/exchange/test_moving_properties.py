"""Pages built from Markdown's parts move whole, or not at all."""

import random
import re
from textwrap import indent

from support import EXTENSIONS, Site

PAGES = 60
NAMES = ["Anvil", "Bellows", "Crucible", "Drift", "Flux", "Mandrel", "Quench", "Swage", "Tongs"]
# In each part, S is a word that readers see, H one that they do not, U an address and L a label. After the `|||` stands
# what goes at the page's end.
PARTS = [
    "Plain S and *S*.",
    "A S[^L].|||[^L]: Note S.",
    "A S[^L].|||[^L]: Note S\nlazy S.\n\n    Second S, [S](https://example.org/U).",
    'See [S][L].|||[L]: https://example.org/U "H"',
    "See **[S][L]** and ![H][L].|||[L]: <https://example.org/U>",
    "Plain S.|||[L]: https://example.org/H",
    "Plain S.|||*[L]: H",
    "Plain S. <!-- H -->",
    "Plain S.\n\n<!--\nH\n**H** — H\n-->",
    "Run S:\n\n```\n## S\n\n\n[L]: S\n**S** — S\n<!-- S -->\n```",
    "Run S:\n\n~~~python\nS = 1\n~~~",
    'Tabs S.\n\n=== "S"\n\n    Tab S.\n\n=== "S"\n\n    ```\n    S\n    ```',
    'Mind S.\n\n!!! note "S"\n    Inside S.',
    "Kinds of S:\n\n- one S\n- two S",
    "Steps of S:\n\n1. one S\n2. two S",
    "Sizes of S:\n\n| S | S |\n|---|---|\n| S | S |",
    "Said S:\n\n> Quoted S.",
    'A picture S <img src="https://example.org/U" alt="H" width="40">.',
    'A figure S.\n\n<figure>\n  <img src="https://example.org/U">\n  <figcaption>S</figcaption>\n</figure>',
    "Maths S $x_1$, `S` and <kbd>S</kbd>.",
    'Go to [S](index.md "H") or [S](index.md#welcome).',
    'A spot <a id="U"></a>S.',
]
SHAPES = {
    "headings": lambda name, text: f"## {name}\n\n{text}",
    "deep headings": lambda name, text: f"## {name[0]}\n\n### {name}\n\n{text}",
    "definition list": lambda name, text: f"{name}\n:   {indent(text, '    ').lstrip()}",
    "bold": lambda name, text: f"**{name}** — {text}",
    "bullets": lambda name, text: f"-   **{name}**: {indent(text, '    ').lstrip()}",
}


class Page:
    """`seen` gives the place of each word that readers see: a name, "above" or "below"."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.seen, self.hidden, self.addresses, self.tail = {}, [], [], []
        self.count = 0
        self.names = sorted(self.random.sample(NAMES, self.random.randint(3, 6)))
        shape = SHAPES[self.random.choice(list(SHAPES))]
        self.front = self.random.choice(["", "---\ntitle: Words\nnote: |\n  a\n\n\n  b\n---\n"])
        self.introduction = self.parts("above", 0, 2)
        between = self.random.choice(["\n\n", "\n\n", "\n\n---\n\n"])
        entries = between.join(shape(name, self.parts(name, 1, 3)) for name in self.names)
        closing = self.parts("below", 0, 1)
        closing = closing and self.random.choice(["---", "## Further reading"]) + f"\n\n{closing}"
        blocks = [f"{self.front}# Words", self.introduction, entries, closing, *self.tail]
        self.text = "\n\n".join(filter(None, blocks)) + "\n"

    def parts(self, place, fewest, most):
        return "\n\n".join(self.part(place) for _ in range(self.random.randint(fewest, most)))

    def part(self, place):
        text, _, tail = self.random.choice(PARTS).replace("L", f"label{self.count}").partition("|||")
        self.count += 1
        if tail:
            self.tail.append(self.filled(tail, "below" if place == "above" else place))
        return self.filled(text, place)

    def filled(self, text, place):
        def word(found):
            self.count += 1
            word = f"w{self.count}x"
            if found[0] == "S":
                self.seen[word] = place
            else:
                (self.hidden if found[0] == "H" else self.addresses).append(word)
            return word

        return re.sub(r"\b[SHU]\b", word, text)


def faults_after_moving(site, page):
    html = site.build().page("glossary")
    entries = {entry.h3.get_text().strip("¶"): entry for entry in html.select(".glossgen-entry")}
    above, _, below = str(html).partition(str(html.select_one(".glossgen")))
    places = {name: entry.get_text(" ") for name, entry in entries.items()} | {"above": above, "below": below}
    rest = site.read("docs/glossary.md")
    files = rest + "".join(path.read_text("utf-8") for path in (site.root / "terms").iterdir())
    faults = [] if list(entries) == page.names else [f"the names are {list(entries)}"]
    faults += [f"{word} is not in {place}" for word, place in page.seen.items() if word not in places.get(place, "")]
    faults += [f"{word} is in no file" for word in page.hidden if word not in files]
    faults += [f"{word} is no address" for word in page.addresses if f'{word}"' not in str(html)]
    if not rest.startswith(f"{page.front}# Words\n\n{page.introduction}".strip()):
        faults.append("the introduction changed")
    return faults


def move(root, seed):
    """Nothing if the move is refused, and else what is wrong with it."""
    page = Page(seed)
    site = Site(root).configure(plugins=[], theme="mkdocs", markdown_extensions=EXTENSIONS)
    site.write("docs/glossary.md", page.text)
    settings = site.read("mkdocs.yml")
    done = site.run("import", "docs/glossary.md", "--replace")
    if done.returncode == 0:
        return faults_after_moving(site, page)
    assert (done.returncode, site.read("docs/glossary.md"), site.read("mkdocs.yml")) == (1, page.text, settings)
    assert not (root / "terms").exists()
    return None


def test_every_move_is_whole_or_refused_and_few_are_refused(tmp_path):
    results = {seed: move(tmp_path / str(seed), seed) for seed in range(PAGES)}
    assert {seed: faults for seed, faults in results.items() if faults} == {}
    assert list(results.values()).count(None) <= PAGES // 20
