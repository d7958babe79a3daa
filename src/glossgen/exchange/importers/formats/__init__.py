"""A reader for each format. It gives an `Extraction`, and changes no file."""
