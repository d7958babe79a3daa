"""The reasons to ask whether the entries that were found are the right ones. None of them decides anything."""
