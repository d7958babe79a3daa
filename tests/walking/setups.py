"""The setups that are walked. Any two choices that can go together meet in one of them."""

from dataclasses import dataclass
from itertools import combinations, product

THEMES = ("material", "mkdocs", "readthedocs")
ENGINES = ("mkdocs", "properdocs", "zensical")
# `page` is left out: it gives some of the links that `section` gives, and would take three more walks.
AUTOLINK_MODES = ("section", "all", "off")
SWITCHES = ("phone", "instant", "split", "subpath", "flat", "translated", "term_pages", "key_terms", "expand", "propose", "moved")  # fmt: skip

# The theme, the engine, the autolink mode, and the switches that are on.
_TABLE = """
material    mkdocs     section phone instant subpath term_pages key_terms expand propose
material    mkdocs     all     split translated term_pages
material    properdocs off     instant subpath flat term_pages moved
material    zensical   all     phone instant flat translated key_terms moved
material    zensical   off     split subpath key_terms expand propose moved
material    zensical   section instant split flat term_pages propose
mkdocs      mkdocs     all     split subpath translated expand propose
mkdocs      mkdocs     section subpath flat term_pages key_terms moved
mkdocs      properdocs off     phone split translated term_pages key_terms expand moved
readthedocs mkdocs     off     phone split translated term_pages propose
readthedocs properdocs all     phone subpath flat term_pages expand
readthedocs properdocs section subpath flat translated key_terms propose moved
"""


@dataclass(frozen=True)
class Setup:
    theme: str
    engine: str
    autolink: str
    switches: tuple[str, ...]

    def __str__(self):
        return "-".join([self.theme, self.engine, self.autolink, *self.switches])

    def has(self, *switches):
        return set(switches) <= set(self.switches)

    @property
    def is_possible(self):
        """Zensical has Material's theme alone, and no other theme has instant navigation."""
        return self.theme == "material" or not (self.engine == "zensical" or self.has("instant"))

    @property
    def has_language_switch(self):
        """It takes Material and the i18n plugin. Elsewhere a translated book is published in that language alone."""
        return self.has("translated") and self.theme == "material" and self.engine != "zensical"

    @property
    def pairs(self):
        choices = [f"theme {self.theme}", f"engine {self.engine}", f"autolink {self.autolink}"]
        choices += [switch if self.has(switch) else f"no {switch}" for switch in SWITCHES]
        return set(combinations(choices, 2))


def possible_pairs():
    few_switches = [switches for count in range(3) for switches in combinations(SWITCHES, count)]
    setups = (Setup(*choices) for choices in product(THEMES, ENGINES, AUTOLINK_MODES, few_switches))
    return {pair for setup in setups if setup.is_possible for pair in setup.pairs}


SETUPS = [Setup(*row[:3], tuple(row[3:])) for row in map(str.split, _TABLE.strip().splitlines())]
