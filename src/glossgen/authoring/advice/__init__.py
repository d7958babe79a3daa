"""What the corpus says about a glossary: checks, suggestions, wanted terms and differences."""
