"""Page formats: each reader gives a list of blocks, and one finder reads the entries from it."""
