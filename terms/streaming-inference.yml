term: Streaming inference
definition: |
  Inference that delivers its output piece by piece as it is produced, and in tasks such as speech
  recognition also consumes its input as it arrives. It shortens the wait for the first result
  without reducing the total work.
category: Inference and serving
see_also: [ttft, itl]
needs: [decode]
chapters:
  - inference.md#what-the-user-feels
