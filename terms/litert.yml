term: LiteRT
see: tflite
