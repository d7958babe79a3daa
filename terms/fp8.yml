term: 8-bit floating point
abbreviation: FP8
definition: |
  A family of one-byte floating-point formats, chiefly E4M3 (4 exponent bits and 3 fraction bits)
  and the wider-ranging, less precise E5M2. They are normally used with a scale factor for each
  tensor or block.
category: Training and compression
see_also: [quantization, bf16]
chapters:
  - training.md#numerical-precision
