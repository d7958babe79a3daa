term: Gradient checkpointing
definition: |
  Storing only some activations in the forward pass and recomputing the rest during backpropagation.
  It saves memory at the cost, typically, of one extra forward pass.
category: Training and compression
see_also: [reversibility]
contrast: [checkpointing]
chapters:
  - training.md#managing-gpu-memory
