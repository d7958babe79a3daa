"""Where a term is taught, worked out from the frozen record of what every page mentions."""
