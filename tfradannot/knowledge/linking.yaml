# What the link stage knows when it puts a report's sentences together.

# Reports use these for the same place, one in the findings and the other in the impression.
same_place: {lower lobe: base, apex: upper lobe, "aorta, thoracic": aorta}

# Headings that take no side from a header such as "RIGHT LUNG:".
unsided:
  [Cardiomegaly, Cardiac Shadow, Heart, Heart Atria, Heart Ventricles, Heart Failure, Pericardial Effusion, Mediastinum,
   Shift, Aorta, "Aorta, Thoracic", Aortic Aneurysm, Atherosclerosis, Spine, Thoracic Vertebrae, Scoliosis, Kyphosis,
   Spondylosis, "Hernia, Hiatal", Technical Quality of Image Unsatisfactory]

# Findings that, with no side of their own, are on the side of the report's only chest tube.
drained: [Pneumothorax, Hydropneumothorax, Hemopneumothorax]

# A denial with one of these words leaves room for what was said before, so it withdraws nothing.
partial_denial: (no|not|without) (\w+ ){0,3}(new|other|further|additional|large|sizeable|sizable|definite|definitive|significant|convincing|gross|obvious|overt|frank|acute|displaced|tension|lobar|focal|discrete|appreciable)\b|otherwise
