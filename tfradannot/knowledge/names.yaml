# The closed list of names: what a clinician would count. `codes` are MeSH descriptors, where one fits.

# Names that the findings model tells apart under one heading, from the words. `device` is the record's device kind.
learned:
  Endotracheal Tube: {heading: "Tube, Inserted", device: endotracheal tube, codes: {mesh: D007442}}
  Tracheostomy Tube: {heading: "Tube, Inserted", device: tracheostomy tube, codes: {mesh: D014139}}
  Enteric Tube: {heading: "Tube, Inserted", device: enteric tube, codes: {mesh: D007441}}
  Chest Tube: {heading: "Tube, Inserted", device: chest tube, codes: {mesh: D015505}}
  Central Line: {heading: "Catheters, Indwelling", device: central line, codes: {mesh: D062905}}
  Cardiac Device: {heading: Implanted Medical Device, device: cardiac device}
  Orthopedic Hardware: {heading: Other Abnormality, device: other, codes: {mesh: D009984}}
  Empyema: {heading: Other Abnormality, codes: {mesh: D016724}}
  Lung Abscess: {heading: Other Abnormality, codes: {mesh: D008169}}
  ARDS: {heading: Other Abnormality, codes: {mesh: D012128}}
  Aspiration: {heading: Other Abnormality, codes: {mesh: D053120}}
  Metastases: {heading: Other Abnormality, codes: {mesh: D009362}}
  Lung Cancer: {heading: Other Abnormality, codes: {mesh: D008175}}
  Pulmonary Contusion: {heading: Other Abnormality, codes: {mesh: D003288}}
  Pulmonary Hemorrhage: {heading: Other Abnormality, codes: {mesh: D006470}}
  Pulmonary Infarct: {heading: Other Abnormality, codes: {mesh: D054060}}
  Pulmonary Embolism: {heading: Other Abnormality, codes: {mesh: D011655}}
  Aortic Dissection: {heading: Other Abnormality, codes: {mesh: D000784}}
  Aortic Dilatation: {heading: Other Abnormality}
  Hilar Enlargement: {heading: Other Abnormality}
  Sternotomy: {heading: Other Abnormality, codes: {mesh: D056346}}
  Coronary Bypass: {heading: Other Abnormality, codes: {mesh: D001026}}
  Lobectomy: {heading: Other Abnormality, codes: {mesh: D011013}}
  Thoracotomy: {heading: Other Abnormality, codes: {mesh: D013908}}
  Lung Transplant: {heading: Other Abnormality, codes: {mesh: D016040}}
  Pneumopericardium: {heading: Other Abnormality, codes: {mesh: D011026}}
  Dextrocardia: {heading: Other Abnormality, codes: {mesh: D003914}}
  Situs Inversus: {heading: Other Abnormality, codes: {mesh: D012857}}
  Right Aortic Arch: {heading: Other Abnormality}
  Congenital Heart Disease: {heading: Other Abnormality, codes: {mesh: D006330}}
  Goiter: {heading: Other Abnormality, codes: {mesh: D006042}}
  Lymphoma: {heading: Other Abnormality, codes: {mesh: D008223}}
  Mesothelioma: {heading: Other Abnormality, codes: {mesh: D008654}}
  Pneumoconiosis: {heading: Other Abnormality, codes: {mesh: D011009}}
  Lymphangitic Carcinomatosis: {heading: Other Abnormality}
  Mycetoma: {heading: Other Abnormality}
  Chylothorax: {heading: Other Abnormality, codes: {mesh: D002916}}
  Bronchopleural Fistula: {heading: Other Abnormality}
  Pleural Adhesions: {heading: Other Abnormality, codes: {mesh: D000267}}
  Radiation Change: {heading: Other Abnormality, codes: {mesh: D011832}}
  Air Trapping: {heading: Other Abnormality}
  Neonatal Respiratory Distress: {heading: Other Abnormality, codes: {mesh: D012127}}
  Pulmonary Interstitial Emphysema: {heading: Other Abnormality}
  Bowel Dilatation: {heading: Other Abnormality}
  Gastric Distension: {heading: Other Abnormality, codes: {mesh: D013271}}
  Dilated Esophagus: {heading: Other Abnormality}
  Diaphragmatic Rupture: {heading: Other Abnormality}
  Flail Chest: {heading: Other Abnormality, codes: {mesh: D005409}}
  Cervical Rib: {heading: Other Abnormality, codes: {mesh: D057070}}
  Bone Lesion: {heading: Other Abnormality}
  Broken Hardware: {heading: Other Abnormality, codes: {mesh: D004868}}
  Soft Tissue Swelling: {heading: Other Abnormality}

# Names that follow from a label, by rules as in observations.yaml. The first that is met counts, and a heading that
# meets none is its own name.
by_label:
  Hyperinflation: [{heading: Lung, with: [hyperdistention]}]
  Low Lung Volumes: [{heading: Lung, with: [hypoinflation]}]
  Azygos Lobe: [{heading: Lung, with: [azygos lobe]}]
  Lymphadenopathy: [{heading: Lymph Nodes}, {heading: Lung, with: [lymph nodes]}, {heading: Mediastinum, with: [lymph nodes]}]
  Increased Lung Markings: [{heading: Markings}, {heading: Lung, with: [interstitial, bronchovascular, reticular]}]
  Hilar Enlargement: [{heading: Lung, with: [hilum]}]
  Lung Opacity: [{heading: Opacity}, {heading: Infiltrate}, {heading: Airspace Disease}]
  Cardiomegaly: [{heading: Cardiac Shadow, with: [enlarged, borderline]}, {heading: Heart, with: [enlarged]}]
  Cardiac Chamber Enlargement: [{heading: Heart Atria}, {heading: Heart Ventricles}]
  Abnormal Heart Contour: [{heading: Cardiac Shadow}, {heading: Heart}]
  Widened Mediastinum: [{heading: Mediastinum, with: [enlarged, prominent]}]
  Mediastinal Shift: [{heading: Shift}]
  Pneumomediastinum: [{heading: Mediastinal Emphysema}]
  Atelectasis: [{heading: Pulmonary Atelectasis}]
  Emphysema: [{heading: Pulmonary Emphysema}, {heading: Bullous Emphysema}]
  COPD: [{heading: "Pulmonary Disease, Chronic Obstructive"}]
  Bulla: [{heading: Blister}]
  Cyst: [{heading: Cysts}]
  Hyperlucent Lung: [{heading: "Lung, Hyperlucent"}]
  Interstitial Lung Disease: [{heading: "Lung Diseases, Interstitial"}]
  Pulmonary Fibrosis: [{heading: Fibrosis}]
  Scarring: [{heading: Cicatrix}]
  Calcification: [{heading: Calcinosis}]
  Granuloma: [{heading: Calcified Granuloma}]
  Lung Nodule:
    - heading: Nodule
      without: &outside_the_lung
        [mediastinum, paratracheal, pleura, ribs, breast, neck, abdomen, thorax, spine, thoracic vertebrae, clavicle,
         humerus, shoulder, sternum, trachea, esophagus, heart, lymph nodes, supracardiac, adipose tissue]
  Lung Mass: [{heading: Mass, without: *outside_the_lung}]
  Mediastinal Mass: [{heading: Mass, with: [mediastinum, paratracheal]}]
  Other Nodule or Mass: [{heading: Nodule}, {heading: Mass}]
  Pleural Thickening: [{heading: Thickening, with: [pleura]}]
  Bronchial Wall Thickening: [{heading: Thickening, with: [bronchi]}]
  Other Thickening: [{heading: Thickening}]
  Blunted Costophrenic Angle: [{heading: Costophrenic Angle}, {heading: Sulcus}]
  Elevated Diaphragm: [{heading: Diaphragm, with: [elevated]}]
  Flattened Diaphragm: [{heading: Diaphragm, with: [flattened]}]
  Abnormal Diaphragm Contour: [{heading: Diaphragm}]
  Hiatal Hernia: [{heading: "Hernia, Hiatal"}]
  Diaphragmatic Hernia: [{heading: "Hernia, Diaphragmatic"}]
  Tortuous Aorta: [{heading: Aorta, with: [tortuous]}, {heading: "Aorta, Thoracic", with: [tortuous]}]
  Aortic Dilatation: [{heading: Aorta, with: [enlarged, prominent]}, {heading: "Aorta, Thoracic", with: [enlarged, prominent]}]
  Abnormal Aortic Contour: [{heading: Aorta}, {heading: "Aorta, Thoracic"}]
  Enlarged Pulmonary Artery: [{heading: Pulmonary Artery}]
  Pulmonary Hypertension: [{heading: "Hypertension, Pulmonary"}]
  Rib Fracture: [{heading: "Fractures, Bone", with: [ribs]}]
  Vertebral Fracture: [{heading: "Fractures, Bone", with: [spine, cervical vertebrae, thoracic vertebrae, lumbar vertebrae]}]
  Fracture: [{heading: "Fractures, Bone"}]
  Dislocation: [{heading: Dislocations}]
  Degenerative Spine:
    - {heading: Spine, with: [degenerative]}
    - {heading: Cervical Vertebrae, with: [degenerative]}
    - {heading: Thoracic Vertebrae, with: [degenerative]}
    - {heading: Lumbar Vertebrae, with: [degenerative]}
    - {heading: Spondylosis}
  Arthritis: [{heading: Shoulder, with: [degenerative]}, {heading: Bone and Bones, with: [degenerative]}]
  Diffuse Idiopathic Skeletal Hyperostosis: [{heading: "Hyperostosis, Diffuse Idiopathic Skeletal"}]
  Osteopenia: [{heading: "Bone Diseases, Metabolic"}]
  Bone Lesion: [{heading: Expansile Bone Lesions}]
  Pectus Excavatum: [{heading: Funnel Chest}]
  Other Bone Abnormality:
    [{heading: Spine}, {heading: Cervical Vertebrae}, {heading: Thoracic Vertebrae}, {heading: Lumbar Vertebrae},
     {heading: Shoulder}, {heading: Ribs}, {heading: Humerus}, {heading: Bone and Bones}]
  Lung Resection: [{heading: Pneumonectomy}]
  Other Tube: [{heading: "Tube, Inserted"}]
  Other Catheter: [{heading: "Catheters, Indwelling"}]
  Other Implant: [{heading: Implanted Medical Device}]
  Surgical Clips: [{heading: Surgical Instruments}]
  Stent: [{heading: Stents}]
  Foreign Body: [{heading: Foreign Bodies}]
  Limited Image Quality: [{heading: Technical Quality of Image Unsatisfactory}]
  Other Abnormality:
    [{heading: Lung}, {heading: Mediastinum}, {heading: Pleura}, {heading: Thorax}, {heading: Abdomen}, {heading: Trachea},
     {heading: "Trachea, Carina"}, {heading: Blood Vessels}, {heading: Adipose Tissue}]
