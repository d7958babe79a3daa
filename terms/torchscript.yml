term: TorchScript
definition: |
  A statically typed subset of Python, and a file format, for running PyTorch models without a
  Python interpreter. It is deprecated in favor of `torch.export`.
category: Model formats
see_also: [onnx]
chapters:
  - formats.md#what-a-model-file-holds
fields:
  Extension: "`.pt`"
  Framework: PyTorch
  Characteristics: Code and weights in one archive; runs without Python; deprecated
  Best for: Maintaining existing deployments
status: deprecated
