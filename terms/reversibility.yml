term: Reversibility
definition: |
  The property that a step's input can be reconstructed from its output. A network built from
  reversible layers can rebuild activations during the backward pass instead of storing them.
category: Properties and algorithms
see_also: [gradient-checkpointing]
chapters:
  - algebra.md#skipping-and-reusing
