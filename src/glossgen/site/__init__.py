"""The site around the glossary, whichever engine builds it: its settings, its pages and their addresses."""
