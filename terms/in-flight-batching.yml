term: In-flight batching
see: continuous-batching
