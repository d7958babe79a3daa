"""The Markdown and HTML within a source, as its readers, the steps and the proof all need it."""
