# Findings with status, sentence by sentence. With `--data openi`, this rebuilds the bundled weights.
family: findings
seed: 1
network:
  rounds_numbers: true
  upper_units: 64
  dropout: 0.16
mixture:
  own_repeats: 3
  composed: 3000
  templated: 15000
  joined: 2500
  reworded: 0.65
training:
  epochs: 50
  batch_size: 64
  learning_rate: 0.005
  warmup: 0.02
  decay: 0.975
  patience: 50
  average: 0.9995
  half_precision: true
  metric: heading_f1+exact_label_f1+finding_f1+exact_finding_f1
