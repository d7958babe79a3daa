"""The adapter for Zensical, which runs no plugins. It uses the `zensical build` command and nothing inside it."""
