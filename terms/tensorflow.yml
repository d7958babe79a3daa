term: TensorFlow
definition: |
  A machine-learning framework whose SavedModel format stores graphs of operations with their
  weights, so that a model can run without the code that built it.
category: Model formats
see_also: [tflite]
chapters:
  - formats.md#what-a-model-file-holds
fields:
  Extension: A directory containing `saved_model.pb`
  Framework: TensorFlow
  Characteristics: Graph, weights and named entry points
  Best for: Deployment with TensorFlow Serving
