term: Natural language processing
abbreviation: NLP
definition: |
  The field concerned with analyzing and generating human language, mainly as text.
category: Model domains
see_also: [token, transformer]
chapters:
  - formats.md#model-domains
fields:
  Subdomains: Translation, summarization, question answering, text classification
