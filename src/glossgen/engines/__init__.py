"""Adapters to site generators. Nothing outside this package imports one."""
