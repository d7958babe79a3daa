term: Bfloat16
abbreviation: BF16
definition: |
  A 16-bit floating-point format with 8 exponent bits and 7 fraction bits. It has nearly the range
  of 32-bit floating point, but only two to three decimal digits of precision.
category: Training and compression
see_also: [mixed-precision, fp8]
chapters:
  - training.md#numerical-precision
