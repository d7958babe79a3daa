term: TensorFlow Lite
abbreviation: TFLite
definition: |
  A model format and runtime for inference on phones and embedded devices, now developed under the
  name LiteRT.
category: Model formats
see_also: [quantization, core-ml]
chapters:
  - formats.md#formats-for-a-target-device
fields:
  Extension: "`.tflite`"
  Framework: LiteRT, converted from TensorFlow, PyTorch or JAX
  Characteristics: Compact FlatBuffers file; small runtime; often quantized
  Best for: Android and embedded devices
