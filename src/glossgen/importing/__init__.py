"""Other people's glossaries as term files: a reader per format, then one tidying pass."""
