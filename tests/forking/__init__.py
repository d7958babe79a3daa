"""Starts `python -m <program>` as a fork of a Python that has already imported the program.

Imports are most of a small build. The command still has a process of its own, with its own folder, environment,
streams and exit status, and it meets nothing that an earlier command did.
"""
