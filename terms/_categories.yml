- category: Hardware and performance
  description: How processors and memory work, and what limits their speed.

- category: Properties and algorithms
  description: Structure in a problem, and the methods that turn it into saved work.

- category: Tokens and attention
  description: How a language model represents text and relates its parts.

- category: Inference and serving
  description: Answering requests with a trained model, and measuring how well it goes.

- category: Scaling and observability
  description: Spreading work over many devices, and watching a service run.

- category: Training and compression
  description: Fitting a model, adapting it to a task and making it smaller.

- category: Generative, causal and reinforcement learning
  description: Models that produce samples, predict the effects of actions or choose them.

- category: Model domains
  description: The main fields of application, by the kind of data and task.
  columns: [Subdomains, Description]

- category: Model formats
  description: Ways to store a trained model and carry it to where it will run.
  columns: [Extension, Framework, Characteristics, Best for]
