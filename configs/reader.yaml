# The bundled reader. It takes no --data: each epoch lays out new reports from the bundled corpus.
family: reader
dropout: 0.2
reports: 12000
training:
  epochs: 24
  batch_size: 32
  learning_rate: 0.008
  decay: 0.89
  patience: 24
  average: 0.998
  half_precision: true
  metric: end_accuracy+role_accuracy+exam_accuracy
