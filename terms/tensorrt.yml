term: TensorRT
definition: |
  NVIDIA's inference compiler and runtime, which turns a model into an engine made of kernels
  selected for a particular GPU.
category: Model formats
see_also: [onnx, operator-fusion]
needs: [kernel, operator-fusion]
chapters:
  - formats.md#formats-for-a-target-device
fields:
  Extension: "`.engine`, `.plan`"
  Framework: TensorRT, often from ONNX
  Characteristics: Compiled; by default tied to a kind of GPU and a library version
  Best for: Fast inference on NVIDIA GPUs
