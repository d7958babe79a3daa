"""Finding terms in rendered HTML, linking them and recording their uses."""
