"""What a glossary is: its keys, the ways to look a term up, its languages and its order."""
