term: Computer vision
definition: |
  The field concerned with interpreting and generating images and video.
category: Model domains
chapters:
  - formats.md#model-domains
fields:
  Subdomains: Classification, object detection, segmentation, image generation
