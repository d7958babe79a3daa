"""Text and files in general: source positions, names, inflection, paths and atomic writing."""
