"""The proof of an import: all that the source had is in the files that are about to be written."""
