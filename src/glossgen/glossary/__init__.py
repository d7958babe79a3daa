"""What a glossary is: its records, the ways to look a term up, its languages and its order."""
