"""From a glossary and its uses to pages and data files."""
