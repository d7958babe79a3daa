"""From a corpus to pages and data files. Nothing here changes what was read."""
