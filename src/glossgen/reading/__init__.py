"""From term files to a validated, immutable glossary."""
