- id: glossgen-check
  name: glossgen check
  description: Check term files and the references to them.
  entry: glossgen check --strict
  language: python
  files: \.(ya?ml|md)$
  pass_filenames: false
