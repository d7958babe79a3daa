term: Tiling
aliases: [Cache blocking]
definition: |
  Dividing a calculation into blocks whose data fits in fast memory, and reusing each block fully
  before loading the next. It reduces traffic to slower memory without reducing the arithmetic.
category: Hardware and performance
see_also: [working-set, shared-memory]
needs: [memory-hierarchy, arithmetic-intensity]
chapters:
  - roofline.md#tiling
  - attention.md#flashattention
