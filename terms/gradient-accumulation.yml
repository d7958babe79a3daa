term: Gradient accumulation
definition: |
  Combining the gradients of several small batches before making one update, to get the effect of a
  large batch with less memory for activations. The results differ if a layer uses statistics of the
  batch, as batch normalization does.
category: Training and compression
see_also: [data-parallelism]
chapters:
  - training.md#managing-gpu-memory
