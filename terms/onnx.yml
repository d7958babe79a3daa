term: Open Neural Network Exchange
abbreviation: ONNX
definition: |
  An open format that describes a model as a graph of standard, versioned operators together with
  its weights.
category: Model formats
see_also: [tensorrt, openvino]
chapters:
  - formats.md#what-a-model-file-holds
fields:
  Extension: "`.onnx`"
  Framework: Independent of any framework
  Characteristics: Graph and weights; operator support varies by runtime
  Best for: Moving a model between frameworks and runtimes
