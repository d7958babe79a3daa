term: SafeTensors
definition: |
  A file format that stores named tensors as a JSON header followed by their raw bytes. It contains
  neither code nor a graph of operations.
category: Model formats
chapters:
  - formats.md#what-a-model-file-holds
fields:
  Extension: "`.safetensors`"
  Framework: Independent of any framework
  Characteristics: Tensors only; can be memory-mapped; loading runs no code
  Best for: Sharing and quickly loading weights
