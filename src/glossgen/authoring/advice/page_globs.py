"""A set of pages as a short list of globs."""

import glob
from collections import Counter
from collections.abc import Set
from pathlib import PurePosixPath

_FEWEST_IN_A_FOLDER = 3


def globs_for(pages: Set[str], *, sparing: Set[str]) -> list[str]:
    """Globs that match the pages. A folder stands for several pages if none of those to spare is in it."""
    spared = {folder for page in sparing for folder in PurePosixPath(page).parents}
    counts = Counter(folder for page in pages for folder in PurePosixPath(page).parents[:-1])
    whole = {folder for folder, count in counts.items() if count >= _FEWEST_IN_A_FOLDER and folder not in spared}
    globs = set()
    for page in pages:
        outermost = next((folder for folder in reversed(PurePosixPath(page).parents) if folder in whole), None)
        globs.add(f"{glob.escape(str(outermost))}/*" if outermost else glob.escape(page))
    return sorted(globs)
