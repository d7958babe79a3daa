"""From HTML to mentions, from mentions to senses, and from senses to links."""
