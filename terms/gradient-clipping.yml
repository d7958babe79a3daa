term: Gradient clipping
definition: |
  Limiting the size of a gradient before an update. Clipping by norm rescales the whole gradient $g$
  when its norm exceeds a threshold $c$, which preserves its direction.

  $$
  g \leftarrow g \cdot \min\left(1, \frac{c}{\|g\|}\right)
  $$
category: Training and compression
see_also: [backpropagation]
needs: [backpropagation]
chapters:
  - training.md#following-the-gradient
