term: Core ML
aliases: [CoreML]
definition: |
  Apple's framework and model format for running models on its devices.
category: Model formats
see_also: [tflite]
chapters:
  - formats.md#formats-for-a-target-device
fields:
  Extension: "`.mlpackage`, `.mlmodel`"
  Framework: Core ML, converted with `coremltools`
  Characteristics: Graph and weights; runs on the CPU, GPU and Neural Engine
  Best for: Apps on Apple devices
