site_name: Machine-learning systems
site_description: A primer and its glossary, built with glossgen
docs_dir: book

theme:
  name: material
  font: false
  features:
    - navigation.footer
    - content.code.copy
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

plugins:
  - search
  - glossgen:
      term_pages: true
      expand_abbreviations: true
      propose: true
      exclude: abbreviations.md

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - glossgen.mathml
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true

validation:
  anchors: warn

nav:
  - index.md
  - Foundations:
      - hardware.md
      - roofline.md
      - algebra.md
  - Models:
      - tokens.md
      - attention.md
      - training.md
      - kernels.md
      - beyond-prediction.md
      - adaptation.md
  - Serving:
      - inference.md
      - distributed.md
      - production.md
      - formats.md
  - abbreviations.md
