"""Walks a built site by clicks, for `tests/browser/test_walk.py` and `benchmarks/walk.py`."""
