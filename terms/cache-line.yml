term: Cache line
definition: |
  The aligned, fixed-size block in which a hardware cache tracks memory, commonly 64 or 128 bytes. A
  miss on one byte brings in its neighbors too.
category: Hardware and performance
see_also: [locality]
chapters:
  - hardware.md#caches-and-locality
