"""The glossary in other programs' formats."""
