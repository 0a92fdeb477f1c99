# Huang's second baseline: the pointer-generator with the indication joined to the text.
family: paper
indication: concatenate
training:
  epochs: 44
  batch_size: 32
  learning_rate: 0.006
  decay: 0.965
  average: 0.997
  patience: 15
  metric: abnormal_accuracy+heading_f1+exact_label_f1
