# What a bare `tfradannot train` runs: the default model, briefly, on the bundled sentences alone.
family: findings
network:
  rounds_numbers: true
mixture:
  bundled_share: 0.7
  composed: 1500
  templated: 2000
  joined: 500
training:
  epochs: 5
  batch_size: 48
  learning_rate: 0.007
  decay: 0.7
  average: 0.99
  half_precision: true
  metric: heading_f1+exact_label_f1+finding_f1
