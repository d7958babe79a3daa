"""`glossgen discover`: the concepts that the chapters teach and the glossary lacks."""
