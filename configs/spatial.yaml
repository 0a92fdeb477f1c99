# The bundled spatial tagger: small, fast, and exported in the annotator's graph.
family: spatial
buckets: 16384  # rows for hashed words and their character n-grams
word_size: 64
indicator_units: 32  # in each direction
role_units: [56, 56]  # one Bi-LSTM for each number
dropout: 0.3
invented_sentences: 2000  # new ones in each epoch, from bundled/relations/grammar.yaml
phrase_swaps: 0.35  # the share of phrases replaced by another of the same role
unknown_words: 0.1  # the share of content words replaced by nonsense or XXXX
training:
  epochs: 32
  batch_size: 32  # relations
  learning_rate: 0.006
  decay: 0.94
  patience: 32
  average: 0.998
  half_precision: true
  metric: role_f1
