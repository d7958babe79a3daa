term: Automatic mixed precision
abbreviation: AMP
definition: |
  A framework feature that applies mixed precision by choosing a format for each operation. With
  FP16, it is paired with loss scaling to keep small gradients from rounding to zero.
category: Training and compression
see_also: [bf16]
chapters:
  - training.md#numerical-precision
