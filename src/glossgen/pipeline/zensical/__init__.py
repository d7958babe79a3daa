"""The adapter for Zensical, which runs no plugins."""
