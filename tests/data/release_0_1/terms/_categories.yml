- category: Memory
  description: Where *data* stays.
  columns: [Description, Analogy]
