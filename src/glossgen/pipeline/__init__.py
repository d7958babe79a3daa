"""One build of one site, in three stages. Each can be had only from the one before.

1. `load_edition` reads the term files.
2. A `Build` links pages one by one, in any order, and hands each back with its record.
3. A `Publication` freezes those records, renders from them, and reports.
"""
