# The bundled spatial tagger: small, fast, and exported in the annotator's graph.
family: spatial
buckets: 16384  # rows for hashed words and their character n-grams
word_size: 48
indicator_units: 24  # in each direction
role_units: [48, 32]  # one Bi-LSTM for each number
dropout: 0.22
invented_sentences: 2000  # new ones in each epoch, from bundled/relations/grammar.yaml
phrase_swaps: 0.35  # the share of phrases replaced by another of the same role
unknown_words: 0.1  # the share of content words replaced by nonsense or XXXX
training:
  epochs: 72
  batch_size: 32  # relations
  learning_rate: 0.006
  decay: 0.97
  patience: 72
  average: 0.998
  half_precision: true
  metric: role_f1
