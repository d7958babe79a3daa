"""Changes to a user's files. Commands describe them, and one plan shows or applies them."""
