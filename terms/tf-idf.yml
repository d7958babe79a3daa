term: Term frequency-inverse document frequency
abbreviation: TF-IDF
definition: |
  A weight for a word in a document that rises with its count $f$ there and falls with the number
  $n$ of documents, out of $N$, that contain it. Many variants smooth or normalize the basic form.

  $$
  w = f \cdot \log \frac{N}{n}
  $$
category: Properties and algorithms
contrast: [embedding]
chapters:
  - tokens.md#finding-relevant-text
