"""Notebooks for a test's site."""

import json
from importlib.util import find_spec
from pathlib import Path

ZENSICAL_HAS_NOTEBOOKS = (Path(find_spec("zensical").origin).parent / "compat/jupyter.py").exists()


def notebook(*cells, **layout):
    cells = [{"cell_type": "markdown", "source": c.splitlines(True)} if isinstance(c, str) else c for c in cells]
    cells = [{"metadata": {}, **cell} for cell in cells]
    kernel = {"name": "python3", "language": "python", "display_name": "Python"}
    document = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(document, **({"indent": 1} | layout))
