term: Working set
definition: |
  The data that a program accesses during a given interval. Its size determines which level of the
  memory hierarchy can serve repeated accesses.
category: Hardware and performance
see_also: [locality, tiling]
needs: [memory-hierarchy, caching]
chapters:
  - hardware.md#caches-and-locality
  - roofline.md#tiling
fields:
  Analogy: The books you have open for the page you are writing. Work slows when they no longer fit on the desk.
