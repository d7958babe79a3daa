- term: Disk
  definition: It spins.
  category: Memory
- {term: Platter, see: disk, status: deprecated}
- {term: Tape, status: draft}
- {term: Port (network), id: port, scope: storage.md, definition: A number.}
- {term: Port (harbour), id: harbour, autolink: false, definition: A place for ships.}
