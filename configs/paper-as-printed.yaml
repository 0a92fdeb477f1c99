# Huang et al. 2019 with only what the paper states, and plain choices where it is silent. `paper` adds to it.
family: paper
indication: embedding
dropout: 0
word_dropout: 0
sentence_dropout: 0
join_share: 0
constrained: false
reread: false
beam_width: 1
length_penalty: 0
stop_penalty: 0
training:  # the paper names only Adam, so it has its usual learning rate and stops early
  epochs: 100
  batch_size: 32
  learning_rate: 0.001
  patience: 10
  metric: abnormal_accuracy+heading_f1+exact_label_f1
