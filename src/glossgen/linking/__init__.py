"""Linking of terms: from HTML to mentions, from mentions to senses, and from senses to links."""
