term: Speech and audio
definition: |
  The field concerned with recognizing, transforming and generating sound, represented as waveforms,
  spectrograms or discrete codes.
category: Model domains
see_also: [streaming-inference]
chapters:
  - formats.md#model-domains
fields:
  Subdomains: Speech recognition, speech synthesis, speaker identification, source separation
