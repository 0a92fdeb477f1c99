# Findings with status, sentence by sentence. With `--data openi`, this rebuilds the bundled weights.
family: findings
network:
  upper_units: 64
  dropout: 0.18
mixture:
  own_repeats: 2
  composed: 3000
  templated: 9000
  joined: 2500
  reworded: 0.65
training:
  epochs: 26
  batch_size: 48
  learning_rate: 0.005
  decay: 0.895
  patience: 26
  average: 0.9995
  half_precision: true
  metric: heading_f1+exact_label_f1+finding_f1+exact_finding_f1
