"""Renders a corpus as pages and data files. Nothing here changes what was read."""
