# CheXpert's observations, in the order of its output file, and the findings that give each.
# A rule is a heading, with qualifiers of which it must have one (`with`) or may have none (`without`).
# No Finding has no rule: it is present when nothing but devices is present or uncertain.
observations:
  No Finding: []
  Enlarged Cardiomediastinum: [{heading: Mediastinum, with: [enlarged, prominent]}]
  Cardiomegaly:
    - {heading: Cardiomegaly}
    - {heading: Cardiac Shadow, with: [enlarged]}
    - {heading: Heart, with: [enlarged]}
  Lung Lesion:
    - heading: Nodule
      without: &outside_the_lung
        [mediastinum, paratracheal, pleura, ribs, breast, neck, abdomen, thorax, spine, thoracic vertebrae, clavicle,
         humerus, shoulder, sternum, trachea, esophagus, heart, lymph nodes, supracardiac, adipose tissue]
    - {heading: Mass, without: *outside_the_lung}
  Lung Opacity: [{heading: Opacity}, {heading: Infiltrate}, {heading: Airspace Disease}]
  Edema: [{heading: Pulmonary Edema}]
  Consolidation: [{heading: Consolidation}]
  Pneumonia: [{heading: Pneumonia}]
  Atelectasis: [{heading: Pulmonary Atelectasis}]
  Pneumothorax: [{heading: Pneumothorax}, {heading: Hydropneumothorax}, {heading: Hemopneumothorax}]
  Pleural Effusion: [{heading: Pleural Effusion}, {heading: Hydropneumothorax}, {heading: Hemopneumothorax}]
  Pleural Other: [{heading: Thickening, with: [pleura]}]
  Fracture: [{heading: "Fractures, Bone"}]
  Support Devices: [{heading: "Catheters, Indwelling"}, {heading: "Tube, Inserted"}, {heading: Implanted Medical Device}]

devices:
  ["Catheters, Indwelling", "Tube, Inserted", Implanted Medical Device, Medical Device, Surgical Instruments, Stents,
   Sutures, Breast Implants]
