term: OpenVINO
definition: |
  Intel's open-source toolkit for converting, optimizing and running models, with its own
  intermediate representation.
category: Model formats
see_also: [onnx]
chapters:
  - formats.md#formats-for-a-target-device
fields:
  Extension: "`.xml` with `.bin`"
  Framework: OpenVINO, converted from other frameworks
  Characteristics: Graph and weights in separate files; compiled for the device on loading
  Best for: Inference on Intel CPUs, GPUs and NPUs
