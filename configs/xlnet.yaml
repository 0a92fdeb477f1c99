# XLNet as in Datta et al. 2020, section 4.4. Needs the `transformers` extra.
family: transformer
encoder: xlnet/xlnet-large-cased  # or any hub name or local folder
negative_ratio: 3  # sentences without an indicator for each sentence with one, in training and validation
max_length: 128  # sub-words; a longer sentence is read in parts
indicator_size: 5
training:
  epochs: 13  # the paper's 2,500 steps, at about 200 batches in an epoch of Rad-SpRL
  batch_size: 8  # relations; the paper gives no batch size
  learning_rate: 2.0e-5
  warmup: 0.1  # this and the next two are the "standard BERT parameters"
  weight_decay: 0.01
  clip_norm: 1
  patience: 13  # every epoch is run
  metric: role_f1
