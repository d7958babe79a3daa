"""Other people's glossaries as term files: a reader for each format, then one tidying pass."""
