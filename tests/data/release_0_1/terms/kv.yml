term: Key-value cache
abbreviation: KV cache
aliases: Attention store
definition: |
  Keeps $2n$ vectors on a [[disk]].

  It is **evicted**.
summary: Kept vectors.
see_also: [disk]
contrast: Tape
category: Memory
chapters: [storage.md#caches, index.md]
fields:
  Analogy: Notes.
avoid: KV store
autolink: true
case_sensitive: false
status: published
former_ids: [kv-old]
sort_as: KV
source: The authors
translations:
  es:
    term: Caché KV
    definition: Vectores.
