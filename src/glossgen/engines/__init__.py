"""Adapters between a site generator and a build."""
