"""The adapter for MkDocs, and for ProperDocs, which loads it unchanged."""
