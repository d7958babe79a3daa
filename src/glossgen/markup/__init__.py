"""Markdown, HTML and LaTeX, with no knowledge of any glossary or site."""
