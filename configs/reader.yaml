# The bundled reader. It takes no --data: each epoch lays out new reports from the bundled corpus.
family: reader
word_size: 48
word_units: 40
sentence_size: 96
dropout: 0.2
doubt_threshold: 0.05
reports: 12000
training:
  epochs: 60
  batch_size: 32
  learning_rate: 0.008
  decay: 0.95
  patience: 60
  average: 0.998
  half_precision: true
  metric: end_accuracy+role_accuracy+exam_accuracy
