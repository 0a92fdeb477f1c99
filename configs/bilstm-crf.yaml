# The baseline of Datta et al. 2020, with the settings of its section 4.4.
family: bilstm-crf
negative_ratio: 3  # sentences without an indicator for each sentence with one, in training and validation
word_vectors: null  # a word2vec file (binary if named .bin); null trains vectors on the corpus
word_vector_limit: 100000  # words read from that file
word_vector_epochs: 10
word_size: 300  # of vectors trained on the corpus; a file brings its own size
character_size: 100
indicator_size: 5
units: 500  # in each direction
dropout: 0.5
training:
  epochs: 20
  batch_size: 20  # relations; the paper gives no batch size
  learning_rate: 0.01
  decay: 0.99
  patience: 3
  metric: role_f1
