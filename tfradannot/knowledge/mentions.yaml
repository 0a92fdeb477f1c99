# How reports mention each heading. Used only in training, to tie a report's labels to its sentences.
# Patterns match from the start of a word, in lower-case tokens joined by spaces. A heading that is not listed is
# matched by its own name, and failing that by the words that tend to come with it.
Lung: hyper ?-? ?(inflat|expan|aerat|disten)|hypo ?-? ?(inflat|ventil|aerat|expan)|over(inflat|expan)|under(inflat|expan|aerat)|(low|decreased|diminished|reduced|small|large|increased|shallow|poor)\w* (\w+ ){0,2}(volumes?|inspirat)|volumes (\w+ ){0,3}(low|decreased|diminished|reduced|increased)|azyg\w+ (lobe|fissure)|interstitial prominence|hil\w+ (\w+ )?(prominen|enlarge|fullness|\w*adenopathy)|prominen\w+ (\w+ ){0,3}(hil[au]|interstitium)
Opacity: opac|radi?opacit|shadowing|haz(e|iness)
Cardiomegaly: cardiomegaly|(heart|cardiac size)( (?!and|mediast|pulmonary)\w+){0,5} (enlarg|large|borderline|upper|top)|(enlarg\w+|borderline|large) (of the )?heart|cardiac enlargement
Pulmonary Atelectasis: atelec|atx\b|(lobe|lung|lobar) collapse|collapse of the (\w+ ){1,2}(lobe|lung)
Calcinosis: (?<!non - )(?<!non )(?<!atherosclerotic )(?<!atherosclerotic vascular )(?<!atherosclerotic xxxx )calcifi\w*\b(?!( \S+){0,5} granuloma(s|ta)?\b)(?! (and )?athero)
Calcified Granuloma: calcifi\w*( \S+){0,5} granuloma(s|ta)?\b|granuloma(s|ta)? (is |are )?calcified
Granuloma: (?<!calcified )granuloma(s|ta)?\b
Granulomatous Disease: granulomatous|histoplasm
Thoracic Vertebrae: (degenerat|djd)\w*( \S+){0,7} (\w*thorac\w+|t - spine)|thorac\w+( \S+){0,5} degenerat
Lumbar Vertebrae: degenerat\w*( \S+){0,7} \w*lumbar|\w*lumbar( \S+){0,4} degenerat
Cervical Vertebrae: degenerat\w*( \S+){0,7} cervical
Spine: degenerat\w*( (?!\w*thorac|\w*lumbar)\S+){0,7} spine|(?<!thoracic )spin(e|al)( \S+){0,3} degenerat
Shoulder: degenerat\w*( \S+){0,7} (shoulder|acromio|glenohum)|(shoulder|acromio|glenohum)\w*( \S+){0,3} (degenerat|arthr)
Cicatrix: scar
Pleural Effusion: (?<!pericardial )eff(usion|n?s?\b)|pleural fluid|hydrothorax
Markings: markings|crowding
Aorta: (?<!thoracic )aort\w+( \S+){0,4} (tortu|ecta|unfold)|(tortu|ecta|unfold)\w*( (?!thoracic)\S+){0,5} aort
Aorta, Thoracic: thoracic aort\w+( \S+){0,4} (tortu|ecta|unfold)|(tortu|ecta|unfold)\w*( \S+){0,5} thoracic aort
Diaphragm: (elevat|flatten)\w*( \S+){0,5} (hemi)?diaphragm|(hemi)?diaphragm\w*( \S+){0,3} (elevat|flatten)
Airspace Disease: air ?-? ?space (disease|process)
Atherosclerosis: athero|arteriosclero
Density: densit|dense (\w+ ){0,4}nodule
Catheters, Indwelling: catheter|picc|(central|venous|jugular|subclavian|ij) line|port\b|mediport|shunt|cvc\b
Deformity: deformit|wedging|compression(?! fracture)|height loss
Scoliosis: \w*scolio|\w*curvature
Nodule: nodules?\b|coin lesion
Surgical Instruments: clips?\b|staple
Implanted Medical Device: pacemaker|pacer|a?icd\b|defibrillator|generator|prosthe|valve replacement|stimulator|arthroplasty
Medical Device: monitor\w* leads|device
Fractures, Bone: fracture|fxs?\b
Technical Quality of Image Unsatisfactory: limited|rotat|technique|underpenetrat|suboptimal|motion
Costophrenic Angle: blunt\w*( \S+){0,6} costophrenic|costophrenic( \S+){0,4} (blunt|obscur)
Sulcus: (blunt|obscur)\w*( \S+){0,5} sulc|sulc\w+( \S+){0,3} (blunt|obscur)
Pulmonary Congestion: congest(ion|ed)|cephaliz|engorge|vascular (prominence|redistribution)|prominen\w+( \S+){0,4} vascula|vascula\w+( \S+){0,2} (prominent|increased|indistinct)
Osteophyte: osteophyt|spur
Infiltrate: infiltrat
Spondylosis: spondylosis
Emphysema: (?<!subcutaneous )(?<!bullous )(?<!pulmonary )emphysema
Pulmonary Emphysema: (?<!subcutaneous )(?<!bullous )emphysema
Bullous Emphysema: bullous
Blister: bulla|bleb
Cardiac Shadow: (cardiac|cardiomediastinal|heart) (silhouette|shadow|contour)s?( \S+){0,4} (enlarg|borderline|upper)|(enlarg|borderline)\w*( \S+){0,3} (cardiac|cardiomediastinal|heart) (silhouette|shadow|contour)
Thickening: thicken|cuffing|capping|plaque
Pulmonary Disease, Chronic Obstructive: copd|obstructive
Hernia, Hiatal: hiat
Hernia, Diaphragmatic: (diaphragmatic|bochdalek|morgagni) hernia
Pulmonary Edema: o?edema
Pneumonia: (broncho)?pneumoni(a|tis)|pna\b
Kyphosis: kypho[st]
Foreign Bodies: foreign bod|bullet|shrapnel|piercing|jewelry|pellet|metallic fragment
Diaphragmatic Eventration: eventrat
Arthritis: \w*arthriti
Consolidation: consol
Tube, Inserted: tubes?\b|tracheostomy|drains?\b|(et|ng|og)t\b
Bone Diseases, Metabolic: osteopeni|demineraliz
Mediastinum: mediastin\w+( \S+){0,2} (widen|prominen|enlarg|\w*adenopathy)|(widen|prominen|enlarg)\w*( \S+){0,4} mediastin
Spinal Fusion: fusion
Lucency: lucen[ct]
Lung, Hyperlucent: hyperlucen
Pneumothorax: pneumothora|ptx|pleural (air|line)
Stents: stent
Pulmonary Fibrosis: fibro[st]
Mass: mass(es)?\b
Epicardial Fat: (epicardial|pericardial|cardiophrenic) fat|fat pad
Lung Diseases, Interstitial: interstitial (lung |pulmonary )?disease
Pulmonary Artery: (enlarg|prominen|dilat)\w*( \S+){0,4} pulmonary arter|pulmonary arter\w+( \S+){0,3} (enlarg|prominen)
Heart Failure: heart failure|chf\b|congestive failure
Sclerosis: sclero[st]
Shift: shift|deviat
Heart: (obscur|silhouett(ing|es))\w*( \S+){0,4} heart
Volume Loss: volume loss
Hypertension, Pulmonary: hypertension
Nipple Shadow: nipple
Sutures: suture
Pneumonectomy: pneumonectomy|lobectomy|resection
Cavitation: cavit(y|ies|ary|at)
Dislocations: dislocat|sublux|\w+listhesis
Cysts: cysts?\b|cystic(?! fibrosis)
Breast Implants: breast (implant|prosthe|augment)
Hyperostosis, Diffuse Idiopathic Skeletal: dish\b|hyperostosis
Subcutaneous Emphysema: subcutaneous (emphysema|air|gas)
Bronchiectasis: bronchiecta
Pneumoperitoneum: pneumoperitoneum|free (\w+ )?(air|gas)
Contrast Media: (residual|oral|retained|enteric) contrast|contrast (material|within|in|is)|barium
Funnel Chest: pectus(?! carinatum)
Heart Atria: atri\w+ enlarg|enlarg\w+( \S+){0,3} atri
Heart Ventricles: ventric\w+ (enlarg|config|hypertroph)|enlarg\w+( \S+){0,3} ventric
Aortic Aneurysm: aneurysm
Sarcoidosis: sarcoid
Tuberculosis: tubercul|tb\b
Osteoporosis: osteoporo
Lymph Nodes: \w*adenopathy
Cholelithiasis: cholelith|gallstone
Expansile Bone Lesions: expansile
Colonic Interposition: interposition
Mediastinal Emphysema: pneumomediastinum
Other Abnormality: sternotomy|sternal wire|cabg|bypass|thoracotomy|metasta|malignan|neoplas|carcinoma|cancer|aspiration|empyema|abscess|contusion|dissection|goit|air trapping|ards\b|embol
