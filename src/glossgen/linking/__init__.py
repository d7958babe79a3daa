"""Linking of terms: from HTML to the names in it, from those to their senses, and from senses to links."""
