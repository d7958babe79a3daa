"""The findings that need the chapters too. Those of the term files alone are in `terms/files/`."""
