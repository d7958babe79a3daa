"""One text read on its own, as plain data: its structure, the names in it, and their sentences."""
