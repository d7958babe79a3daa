"""`glossgen diff`: how the glossary differs from that of a git revision, and the summary of that."""
