"""The frozen record of what every page and definition mentions, and what follows from it."""
