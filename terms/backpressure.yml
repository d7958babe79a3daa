term: Backpressure
definition: |
  A signal from an overloaded component that makes its senders slow down or stop, so that queues
  stay bounded.
category: Scaling and observability
see_also: [queueing]
chapters:
  - production.md#queues
