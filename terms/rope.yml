term: Rotary position embedding
abbreviation: RoPE
definition: |
  A way of encoding position by rotating pairs of coordinates in each query and key through angles
  proportional to the token's position. Position then affects their dot product only through the
  offset between the two tokens.
category: Tokens and attention
see_also: [context-window]
chapters:
  - attention.md#order-and-position
