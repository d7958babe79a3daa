"""Record formats: each reader gives the entries that its source declares."""
