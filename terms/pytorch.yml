term: PyTorch
definition: |
  A machine-learning framework that runs tensor operations as the program reaches them and
  differentiates them automatically. Its native files usually hold a dictionary of tensors, and need
  the model's code to run.
category: Model formats
contrast: [safetensors]
chapters:
  - kernels.md#measuring-honestly
  - formats.md#what-a-model-file-holds
fields:
  Extension: "`.pt`, `.pth`"
  Framework: PyTorch
  Characteristics: Usually weights only; based on pickle, so unrestricted loading can run code
  Best for: Saving and resuming your own training runs
