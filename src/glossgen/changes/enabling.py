"""Another name for `difference` of `glossgen.changes.change`."""

from glossgen.changes.change import difference

__all__ = ["difference"]
