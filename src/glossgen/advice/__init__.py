"""Advice about a glossary that is valid but could be better."""
