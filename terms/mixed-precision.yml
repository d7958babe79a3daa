term: Mixed precision
definition: |
  Using a narrow floating-point format for most of a model's arithmetic, and a wider one where
  rounding would do harm, such as in long sums and weight updates.
category: Training and compression
see_also: [amp, tensor-core]
needs: [bf16]
chapters:
  - training.md#numerical-precision
