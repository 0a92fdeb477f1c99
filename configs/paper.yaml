# Huang et al. 2019: a pointer-generator whose decoder is guided by the indication's sentence embedding.
# Training and search have additions of ours, which `paper-as-printed` leaves out.
family: paper
indication: embedding
training:
  epochs: 44
  batch_size: 32
  learning_rate: 0.006
  decay: 0.965
  average: 0.997
  patience: 15
  metric: abnormal_accuracy+heading_f1+exact_label_f1
