# Adapts the bundled model to your own labelled reports. The bundled sentences are mixed in, so that it forgets little.
family: findings
start_from: bundled
mixture:
  own_repeats: 4
  bundled_share: 0.3
  composed: 1000
  templated: 2000
  joined: 500
training:
  epochs: 5
  batch_size: 48
  learning_rate: 0.0008
  decay: 0.75
  average: 0.99
  half_precision: true
  metric: heading_f1+exact_label_f1+finding_f1+present_f1+name_f1+detail_f1
