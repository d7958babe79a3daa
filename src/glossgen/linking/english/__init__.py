"""English words that are plainly not the term that they spell. One rule a file; none runs in another language."""
