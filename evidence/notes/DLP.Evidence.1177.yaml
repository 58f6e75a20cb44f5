format: 1
record: DLP.Evidence.1177
notes:
  - kind: comment
    by: Model-written
    text: The record is dated 1977, but its only source was published in 1971.
  - kind: figure
    by: Model-written
    text: The record holds none of the figures of Pankhurst's article.
