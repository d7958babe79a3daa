- id: glossgen-check
  name: glossgen check
  description: Check term files and the references to them.
  entry: glossgen check --strict
  language: python
  # pre-commit matches `files` only against those that still exist, and deleting a term breaks references too.
  always_run: true
  pass_filenames: false
