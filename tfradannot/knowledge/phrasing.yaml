# The grammar from which training sentences are composed, so that every finding is seen with every side, cue and
# lead-in. {a|b} is a choice. In a frame, X is a finding, or a list of findings.

# kind -> label: the ways to name it. The kind says which places and degrees fit.
findings:
  lung:
    Opacity/lung: "{opacity|opacities|opacification|shadowing|haziness|{airspace|air space|parenchymal|pulmonary|hazy|ground-glass|ground glass|confluent} {opacity|opacities|opacification|shadowing}|opac}"
    Opacity/lung/patchy: "patchy {opacity|opacities|shadowing|airspace opacities}"
    Opacity/lung/streaky: "streaky {opacity|opacities}"
    Opacity/lung/interstitial: "interstitial {opacities|opacity|shadowing}"
    Opacity/lung/reticular: "{reticular|reticulonodular} {opacities|shadowing}"
    Consolidation/lung: "{consolidation|consolidation|consolidations|{airspace|dense|lobar} consolidation|consolidative change|consol}"
    Infiltrate/lung: "{infiltrate|infiltrates|infiltration|pulmonary infiltrates}"
    Airspace Disease/lung: "{airspace|air space|air-space} disease"
    Nodule/lung: "{nodule|pulmonary nodule|lung nodule|{4|8|12|15} mm nodule|coin lesion|noncalcified nodule|spiculated nodule}"
    Nodule/lung/multiple: "{multiple|numerous|several} {nodules|pulmonary nodules}"
    Mass/lung: "{mass|lung mass|mass lesion|{3.5|4|6} cm mass|spiculated mass}"
    Cicatrix/lung: "{scarring|scar|parenchymal scarring}"
    Density/lung: "{density|increased density}"
    Calcified Granuloma/lung: "calcified granuloma"
    Granuloma/lung: granuloma
    Cavitation/lung: "{cavity|cavitation|cavitary lesion|thick-walled cavity}"
    Blister/lung: "{bulla|bleb}"
    Cysts/lung: "{cyst|thin-walled cyst|pneumatocele}"
    Lucency/lung: "{lucency|radiolucency}"
    Volume Loss/lung: "{volume loss|loss of volume}"
    Sutures/lung: "{suture line|chain sutures|suture material}"
    Pulmonary Atelectasis: "{atelectasis|atelectasis|{subsegmental|discoid|linear|compressive|plate-like} atelectasis|collapse|atelectatic change|atx}"
    Pneumonia: "{pneumonia|pneumonia|bronchopneumonia|aspiration pneumonia|pna}"
    Pulmonary Fibrosis: "{fibrosis|pulmonary fibrosis|fibrotic change}"
    Bronchiectasis: "{bronchiectasis|bronchiectatic change}"
    Other Abnormality: "{abscess|contusion|metastasis|metastases|haemorrhage|hemorrhage|infarct|carcinoma|tumour|tumor|lesion|mycetoma|sequestration|laceration|abnormality}"
  pleural:
    Pleural Effusion: "{pleural effusion|pleural effusion|effusion|pleural fluid|{layering|loculated|subpulmonic} {pleural |}effusion|hydrothorax|pleural fluid collection|pl eff}"
    Pneumothorax: "{pneumothorax|pneumothorax|pneumothorax|{tension|spontaneous|loculated} pneumothorax|ptx|pleural air|air in the pleural space}"
    Pneumothorax/apex: "apical {pneumothorax|ptx}"
    Hydropneumothorax: "{hydropneumothorax|hydro-pneumothorax}"
    Hemothorax: "{hemothorax|haemothorax}"
    Hemopneumothorax: "{hemopneumothorax|haemopneumothorax}"
    Thickening/pleura: "pleural {thickening|thickening|plaque|plaques}"
    Thickening/pleura/apex: "apical {pleural thickening|capping|pleural cap}"
    Other Abnormality: "{empyema|chylothorax|bronchopleural fistula|mesothelioma}"
  sided:
    Fractures, Bone/ribs: "{|displaced |nondisplaced }{|third |fifth |6th |eighth }rib {fracture|fracture|fx}"
    Fractures, Bone/ribs/healed: "{old|healed} rib fracture"
    Fractures, Bone/clavicle: "{clavicle|clavicular} fracture"
    Fractures, Bone/shoulder: "{|comminuted }{scapular|scapula|glenoid} fracture"
    Fractures, Bone/humerus: "{humeral|humerus|humeral neck} fracture"
    Costophrenic Angle/blunted: "costophrenic angle blunting"
    Diaphragm/elevated: "{hemidiaphragm|diaphragmatic} elevation"
    Diaphragmatic Eventration: "{eventration|diaphragmatic eventration|hemidiaphragm eventration}"
    Hernia, Diaphragmatic: "{diaphragmatic|Bochdalek|Morgagni} hernia"
    Subcutaneous Emphysema: "{subcutaneous {emphysema|air|gas}|surgical emphysema}"
    Mastectomy: mastectomy
    Pneumonectomy: pneumonectomy
    Nipple Shadow: nipple shadow
    Foreign Bodies: "{foreign body|radiopaque foreign body|bullet fragment}"
    Dislocations/shoulder: shoulder dislocation
    Expansile Bone Lesions/ribs: expansile rib lesion
    Lung, Hyperlucent: "{hyperlucent lung|hyperlucency}"
    Breast Implants: breast {implant|prosthesis}
  device:
    Catheters, Indwelling: "{PICC|PICC line|central line|central venous catheter|{IJ|internal jugular|subclavian} {line|catheter}|port|Port-A-Cath|chest port|dialysis catheter|Swan-Ganz catheter|CVC|Hickman line}"
    Tube, Inserted: "{chest tube|chest drain|thoracostomy tube|intercostal drain|pleural drain}"
    Implanted Medical Device: "{pacemaker|dual-chamber pacemaker|ICD|AICD|defibrillator|pacer|permanent pacemaker|loop recorder}"
    Surgical Instruments: "{surgical clips|clips|surgical staples}"
  midline device:
    Tube, Inserted: "{endotracheal tube|ET tube|ETT|nasogastric tube|NG tube|NGT|enteric tube|feeding tube|orogastric tube|tracheostomy tube|Dobhoff tube|nasojejunal tube|gastric tube|mediastinal drain|N tube}"
    Implanted Medical Device: "{prosthetic valve|LVAD|intra-aortic balloon pump|left ventricular assist device}"
    Stents: "{stent|vascular stent}"
    Stents/coronary vessels: coronary {stent|artery stent}
    Spinal Fusion: spinal fusion {hardware|rods}
  graded:
    Cardiomegaly: "{cardiomegaly|cardiomegaly|cardiac enlargement|enlargement of the heart|heart enlargement}"
    Cardiac Shadow/enlarged: "enlargement of the cardiac {silhouette|shadow}"
    Mediastinum/enlarged: "{mediastinal {widening|enlargement}|widening of the {|superior |upper }mediastinum|widened mediastinum}"
    Pulmonary Edema: "{pulmonary edema|pulmonary edema|pulmonary oedema|edema|oedema|pulm edema}"
    Pulmonary Edema/interstitial: "interstitial {|pulmonary }{edema|oedema}"
    Pulmonary Congestion: "{pulmonary vascular|vascular|pulmonary venous|pulmonary} congestion"
    Heart Failure: "{heart failure|congestive heart failure|CHF|cardiac failure}"
    Emphysema: "{emphysema|emphysematous change}"
    Bullous Emphysema: bullous {emphysema|disease}
    Lung/hyperdistention: "{hyperinflation|hyperexpansion|overinflation}"
    Lung/hypoinflation: "{hypoinflation|low lung volumes}"
    Lung Diseases, Interstitial: "{interstitial lung disease|ILD}"
    Pulmonary Disease, Chronic Obstructive: "{COPD|chronic obstructive {pulmonary|lung|airways} disease}"
    Hypertension, Pulmonary: pulmonary {|arterial }hypertension
    Scoliosis: scoliosis
    Kyphosis: kyphosis
    Spondylosis: spondylosis
    Arthritis: "{arthritis|arthritic change|osteoarthritis}"
    Osteoporosis: osteoporosis
    Bone Diseases, Metabolic: "{osteopenia|demineralization}"
    Atherosclerosis/aorta: aortic atherosclerosis
    Calcinosis/aorta: aortic calcification
    Aorta/tortuous: "{aortic tortuosity|tortuosity of the aorta|unfolding of the aorta}"
    Spine/degenerative: degenerative {change|changes} {of|in} the spine
    Thoracic Vertebrae/degenerative: degenerative {change|changes} {of|in} the thoracic spine
    Funnel Chest: pectus excavatum
    Pectus Carinatum: pectus carinatum
    Heart Atria/left/enlarged: left atrial enlargement
    Heart Ventricles/left/enlarged: left ventricular enlargement
    Pulmonary Artery/enlarged: "{pulmonary artery enlargement|enlargement of the pulmonary arteries}"
    Lymph Nodes/enlarged: "{lymphadenopathy|adenopathy}"
    Shift/mediastinum: mediastinal shift
    Shift/trachea: tracheal deviation
  sized:
    Hernia, Hiatal: "{hiatal|hiatus} hernia"
    Pericardial Effusion: pericardial {effusion|fluid}
    Pneumoperitoneum: "{pneumoperitoneum|free {air|gas} {under|beneath|below} the diaphragm|free intraperitoneal air|subdiaphragmatic free air}"
    Mediastinal Emphysema: "{pneumomediastinum|mediastinal {air|emphysema}}"
    Aortic Aneurysm: "{|thoracic }aortic aneurysm"
    Mass/mediastinum: mediastinal mass
  plain:
    Fractures, Bone: "{fracture|fractures|displaced fracture}"
    Fractures, Bone/sternum: sternal fracture
    Fractures, Bone/thoracic vertebrae: "{T6|T8|T12|thoracic} compression fracture"
    Tuberculosis: "{tuberculosis|TB|pulmonary tuberculosis}"
    Sarcoidosis: "{sarcoidosis|sarcoid}"
    Cystic Fibrosis: cystic fibrosis
    Bronchitis: bronchitis
    Bronchiolitis: bronchiolitis
    Granulomatous Disease: "{|old |prior }granulomatous disease"
    Cholelithiasis: "{gallstones|cholelithiasis}"
    Colonic Interposition: "{colonic interposition|Chilaiditi sign}"
    Hyperostosis, Diffuse Idiopathic Skeletal: "{DISH|diffuse idiopathic skeletal hyperostosis}"
    Other Abnormality: "{aortic dissection|ARDS|metastatic disease|dextrocardia|situs inversus|pneumopericardium|lymphangitic carcinomatosis|goitre|achalasia|silicosis|asbestosis|lymphoma|bowel obstruction|pulmonary embolism|malignancy|fractured sternal wire|broken {sternotomy |}wire|lead fracture|{lytic|sclerotic|bone} metastases}"

# Qualifiers: the words that go before the finding, and the words that go after it.
sides:
  left: ["{left|left|left-sided|left sided|L|lt}", "{on the left|on the left side|in the left hemithorax}"]
  right: ["{right|right|right-sided|right sided|R|rt}", "{on the right|on the right side|in the right hemithorax}"]
  bilateral:
    - "{bilateral|bilateral|bilateral|b/l|bilat|R>L|L>R|right greater than left|left greater than right}"
    - "{bilaterally|on both sides|, right greater than left|, L>R}"
regions:
  base/left: ["left {basilar|basal|base|lung base|lower zone}", "{at|in} the left {base|lung base|lower zone}"]
  base/right: ["right {basilar|basal|base|lung base|lower zone}", "{at|in} the right {base|lung base|lower zone}"]
  base/bilateral: ["{bibasilar|bibasal|bilateral basal}", "{at|in} both {bases|lung bases|lower zones}"]
  lower lobe/left: ["{left lower lobe|left lower lobe|LLL}", "{in|of|within} the {left lower lobe|LLL|lower lobe of the left lung}"]
  lower lobe/right: ["{right lower lobe|right lower lobe|RLL}", "{in|of|within} the {right lower lobe|RLL|lower lobe of the right lung}"]
  lower lobe/bilateral: [bilateral lower lobe, in both lower lobes]
  upper lobe/left: ["{left upper {lobe|zone|lung}|LUL}", "{in|of|within} the left upper {lobe|zone|lung|lung field}"]
  upper lobe/right: ["{right upper {lobe|zone|lung}|RUL}", "{in|of|within} the right upper {lobe|zone|lung|lung field}"]
  upper lobe/bilateral: [bilateral upper lobe, "in both upper {lobes|zones}"]
  middle lobe/right: ["{right {middle lobe|midlung|mid zone}|RML}", "in the right {middle lobe|midlung|mid lung|mid zone}"]
  lingula: ["{lingular|left midlung}", "in the {lingula|left midlung|left mid zone}"]
  apex/left: [left apical, "{at|in} the left {apex|lung apex}"]
  apex/right: [right apical, "{at|in} the right {apex|lung apex}"]
  apex/bilateral: [biapical, at both apices]
  hilum/left: [left perihilar, "{near|at} the left hilum"]
  hilum/right: [right perihilar, "{near|at} the right hilum"]
  left: ["{left|left lung|left-sided}", "{in|of|throughout} the left {lung|lung field}"]
  right: ["{right|right lung|right-sided}", "{in|of|throughout} the right {lung|lung field}"]
  bilateral: [bilateral, "{in|throughout} both {lungs|lung fields}"]
sizes: {small: "{small|small|tiny|trace}", moderate: "{moderate|moderate-sized}", large: "{large|large|massive|huge}"}
grades: {mild: "{mild|mild|minimal|slight}", moderate: moderate, severe: "{severe|marked|extensive}"}

frames:
  present:
    - X
    - X
    - "{there is|there is a|there are|there is now|there remains|there is still|there is evidence of} X"
    - "X {is|are} {present|seen|noted|identified|demonstrated|evident|again seen|visible|observed|apparent|new|redemonstrated}"
    - "{new|stable|persistent|unchanged|worsening|improving|increased|decreased|residual|resolving|recurrent|developing|known} X"
    - "X {is unchanged|is stable|persists|remains|has not resolved|has not changed|has improved|has increased|has nearly resolved|has partially resolved|is no better|is no worse|has not cleared|has developed|has recurred|is not significantly changed|has almost completely cleared|is not new}"
    - "{no change in|no interval change in|no significant change in|no increase in|no improvement in|no decrease in|without change in|no progression of|no resolution of|no interval clearing of} {the |}X"
    - "{partial|incomplete|near complete|near-complete} {resolution|clearing} of {the |}X"
    - "{interval development of|interval increase in|slight improvement in|redemonstration of|note is made of|I see|signs of|features of|positive for|presence of} X"
    - "{findings|appearances} {are |}{consistent with|compatible with|in keeping with|diagnostic of} X"
    - "{probable|likely|presumed} X"
    - "[x] X"
    - "{(+) X|X (+)|X? yes|X present? yes|X = present|X yes|a not insignificant X|both X|with both X evident}"
    - "{the |}X {has re-accumulated|has reaccumulated|had resolved but has recurred|had cleared but is back|seen in May is unchanged|may be slightly larger|is possibly smaller than before}"
    - "X: {yes|present|stable|unchanged|new}"
    - "{normal|clear lungs|unremarkable|no abnormality|no acute findings|negative} {except for|apart from|other than|aside from} X"
    - "X{,|;} otherwise {normal|clear|unremarkable|negative|no acute disease}"
    - "X{, not present on the prior study|, not seen previously|, which was not there before|, no larger than before|, without complication|, not previously reported}"
  unchanged:
    - "{|there is |there has been }no {change|interval change|significant change|improvement|increase} in the X"
  uncertain:
    - "{possible|possibly|questionable|suspected|equivocal|query|?|question of|poss|there may be|there might be|there is possibly|there is a suggestion of} X"
    - "{cannot exclude|cannot rule out|can't rule out|I can't exclude|can't exclude|can not exclude|difficult to exclude|unable to exclude|could not rule out} {|early |underlying |superimposed }X"
    - "X {cannot be excluded|is not excluded|cannot be ruled out|not excluded|is possible|is suspected|may be present|is difficult to exclude|cannot be entirely excluded|is questioned|is a consideration|is not ruled out|should be considered}"
    - "{findings|appearances|this} {may represent|could reflect|might indicate|suggest|raise concern for|raise the possibility of|are concerning for|are suspicious for|are suggestive of|are worrisome for} X"
    - "X: {possible|equivocal|indeterminate|cannot exclude|suspected}"
  absent:
    - no X
    - no X
    - "{there is no|there are no|no evidence of|there is no evidence of|no sign of|no signs of|without|without evidence of|negative for|no definite|no visible|no appreciable|no significant|no new or residual|no radiographic evidence of|no convincing|no obvious|no e/o|absence of|nothing to suggest|no findings to suggest|no residual|no recurrent|no large} X"
    - "no X {is|are} {seen|identified|present|demonstrated|evident|detected|visible|appreciated}"
    - "X {is|are} {not seen|not identified|absent|not present|no longer seen|no longer visible|not demonstrated|no longer evident|not evident}"
    - "{the |previously seen |the previously noted |}X {|||present on the last film |seen yesterday }{has resolved|has completely resolved|has cleared|have resolved|resolved|has disappeared|is gone|has since resolved|has settled}"
    - "{resolution|complete resolution|interval resolution|disappearance|interval clearing} of {the |}X"
    - "{I do not see|I don't see|I see no|we do not identify|I cannot see any|I can't see|the film does not show|does not demonstrate} X"
    - "[ ] X"
    - "{(-) X|X (-)|X? no|X present? no|X = none|X - no|X no|X none|X absent|nor is there X}"
    - "{none of the following is seen|no evidence of|negative for}:{| -} X"
    - "X: {none|no|absent|negative|not seen|none seen|resolved|nil}"
  aside:
    - "{history of|h/o|hx of|past history of|family history of|prior history of|patient with a history of|admitted last year with} X"
    - "{evaluate for|assess for|rule out|r/o|eval for|please exclude|check for|referred for|requested to exclude|follow-up of|to look for|please evaluate for} X"
    - "{recommend|suggest|consider|advise} {CT|follow-up|repeat radiograph|a lateral view|chest CT} to {exclude|assess for|rule out|evaluate for|look for} X"
    - "if there is {clinical |continued |}{concern for|suspicion of} X, {CT is recommended|consider CT|further imaging could be obtained}"
    - "{this projection is|this technique is|supine films are|a single view is} {insensitive for|of limited sensitivity for|not sensitive for} X"
    - "{prior|previous|had|treated for} X {in ___|in 2019|years ago|last year|as a child}"
    - "{history|indication|clinical history|reason for exam|clinical details} X"
  device present:
    - X
    - "{there is a|new|stable|unchanged|interval placement of|insertion of|status post placement of} X"
    - "X {is in place|in situ|remains in place|is unchanged|is in satisfactory position|has been placed|has been inserted|has been advanced|has been repositioned|has been pulled back|is noted|has not been removed|is stable in position}"
  device absent:
    - "{the |}X {has been removed|have been removed|have all been removed|d/c'd|has been pulled|was removed|removed|has been withdrawn completely|is no longer seen|is no longer present|has been discontinued|is out}"
    - "{interval removal of|removal of|status post removal of|following removal of|no} {the |}X"

# One finding on sides A and B: with sizes P and Q, or with two statuses.
two sizes:
  - "{|there are |stable |new }P A and Q B X{| are present| persist}"
  - "X:{ A: P B: Q| A - P B - Q}"
  - "{|bilateral }X, P on the A and Q on the B"
two sides:
  absent present:
    - "the A X {has resolved|is no longer seen|has cleared}{, but|;|, while| and|, however} {the B persists|that on the B remains|the B is unchanged|the B X persists|there is a new one on the B}"
    - "X:{ A: none B: yes| A - none B - present}"
    - "pleura: A - no X B - X"
    - "{although |}no X {is visible |}on the A{,|, but} there is {one|a small one|an unexpected one} on the B"
    - "no X on the A{,|;| but} X on the B"
  present absent:
    - "{|there is a }A X{, but|;|,| and} {none on the B|there is none on the B|none is seen on the B|not on the B}"
    - "X on the A{, but|,} not on the B"
    - "X:{ A: yes B: none| A - present B - no}"
    - "pleura: A - X{|, increased|, stable} B - no X"
  present uncertain:
    - "A X{, and|;|,} {possibly also on the B|there may be one on the B too|possible B X}"
    - "A and {possible|possibly|questionable} B X"

# One finding's side carried to another.
same side:
  - [Pneumothorax, Pulmonary Atelectasis, "A pneumothorax{| measuring 3 cm| at the level of the hilum}{,|} with {partial |complete |}{collapse|atelectasis} of the {underlying |ipsilateral |}lung"]
  - [Pleural Effusion, Pulmonary Atelectasis, "A {pleural |}effusion with {adjacent|associated|underlying|compressive|passive} {atelectasis|collapse}"]
  - [Pleural Effusion, Consolidation/lung, "A {pleural |}effusion with {adjacent|associated|underlying} consolidation"]
  - [Consolidation/lung, Pleural Effusion, "A consolidation with an {accompanying|associated|adjacent} effusion"]
  - [Opacity/lung, Pleural Effusion, "{white-out|opacification} of the A hemithorax, {consistent with|due to} {an |a pleural }effusion"]

# Between a shadow and the diagnosis offered for it.
links:
  present: "{consistent with|compatible with|likely|in keeping with|likely representing|probably|most likely|due to|representing|which is likely|likely reflects|indicating}"
  uncertain: "{may represent|could represent|possibly|concerning for|suspicious for|suggestive of|suggesting|which may reflect|worrisome for|might be|could be due to|suggests}"
  absent: "{without|with no|but no|rather than|not}"

normal:
  - "{the |}lungs {are |}{clear|well expanded and clear|well aerated|unremarkable|normally inflated}"
  - "{normal|negative|unremarkable} {chest|chest radiograph|chest x-ray|study|examination|CXR|film}"
  - "no {acute|active|significant} {cardiopulmonary |intrathoracic |pulmonary |}{disease|process|abnormality|findings}"
  - "{the |}{bones|osseous structures|soft tissues|hila|diaphragms} {are |}{intact|normal|unremarkable}"
  - "{|overall, |the results indicate |the study shows }{a stable|an unchanged|a normal|an unremarkable} {chest|thorax|appearance|thoracic status} {with no|without} {acute|new|significant} {changes|findings|abnormality|pathology}"
  - "{no|there is no|there are no} {significant|abnormal|increased|suspicious} {markings|interstitial markings|lesions|changes|features} {|suggestive of pathology|to suggest disease|indicative of disease}"
  - "the {left|right} {lung|lung base|apex|costophrenic angle|hemithorax} is clear"

# Words that change nothing. N is a made-up word, which stands for all that training never sees.
title: "{|initial |admission |follow-up |postoperative |preoperative |repeat |portable |frontal |PA |AP |plain |upright |supine |posteroanterior }{chest radiograph|chest x-ray|CXR|radiograph|chest film|x-ray of the chest|chest radiography|view} {|on admission |at presentation |on day {2|5|10} |after treatment |of the patient |of a {7|34|62}-year-old {man|woman|boy|patient} |taken 3 months later |after N |of a patient with N N }"
lead_ins:
  - "TITLE {showing|shows|showed|demonstrating|demonstrates|revealed|revealing|reveals|depicting|with|,|:|-}"
  - "{compared with the prior study,|in comparison with ___,|since the previous examination,|on the current study,|today,|on the lateral view,|again,|additionally,|however,|overall,|of note,|as before,|on review,|specifically,|in the interval,}"
  - "{lungs|pleura|chest|other|lungs and pleura|other findings}:"
  - "{impression|conclusion|in short|summary|opinion|comment|main point|key result|bottom line|headline|top line|what we see|take-home}:"
  - "{note the|arrows indicate|the arrow shows|figure 2|(a)|image shows|case 3:}"
lead_outs:
  - "{(arrow)|(arrows)|(white arrow)|(arrowheads)|(asterisk)|(circle)}"
  - "{on this study|on the frontal view|on admission|at this time|today|as described above|on the current examination|on chest x-ray}"
  - "{, clinical correlation is advised|, recommend follow-up|, CT is recommended|; discussed with Dr. ___}"
fillers: [also, again, now, the, a, currently, here, overall]
nonsense: "N N{| N| N N|, N N N| N N de N}"
# A made-up word in one of these is an abnormality that the vocabulary lacks.
unknown:
  - "there is {a |}{|large |small |new |extensive }N {in|of|at} the {upper lobe|lung base|mediastinum|chest wall|lung|hilum|pleura}"
  - "{findings|appearances} {are |}{consistent with|compatible with|typical of} {|N }N"
  - "{new|large|extensive|severe|worsening|diffuse|multiple} {|pulmonary |pleural |mediastinal }N{| is present| is seen}"

# Names that can stand for one another in a real sentence.
swaps:
  - {pleural effusion: Pleural Effusion, effusion: Pleural Effusion, pneumothorax: Pneumothorax, hydropneumothorax: Hydropneumothorax, hemothorax: Hemothorax}
  - {opacity: Opacity, consolidation: Consolidation, infiltrate: Infiltrate, airspace disease: Airspace Disease, nodule: Nodule, mass: Mass, scarring: Cicatrix, calcified granuloma: Calcified Granuloma}
  - {atelectasis: Pulmonary Atelectasis, pneumonia: Pneumonia, pulmonary edema: Pulmonary Edema, bronchiectasis: Bronchiectasis}
spellings: {copd: c o p d, tb: t b, chf: c h f, picc: p i c c, ng: n g, et: e t, ards: a r d s, cabg: c a b g, edema: oedema, esophagus: oesophagus, hemothorax: haemothorax, hiatal: hiatus, visualized: visualised, left: lt, right: rt, bilateral: bilat, pneumothorax: ptx, with: w /, without: w / o, and: "&", versus: vs}

# Words that people cut short, with a full stop that ends no sentence.
abbreviations:
  [evid, def, pl, sig, signif, pulm, bilat, approx, consol, atelect, poss, prob, susp, mod, min, lt, rt, inf, sup, post, ant,
   lat, med, norm, abn, prev, calc, degen, cardiopulm, mediast, thor, vasc, eff, opac, infiltr, cong, incr, decr, enl, chr]

side header: "{SIDE|SIDE lung|SIDE lung|SIDE side|SIDE hemithorax|SIDE chest|on the SIDE|SIDE lung field} {:|:|: -|-|}"
brackets: [["[", "]"], ["(", ")"], ['"', '"'], ["* *", "* *"], ["-", ""], ["*", ""], ["[ pleura ]", ""], ["[ lungs ]", ""], ["( 1 )", ""], ["", "!"]]

# Findings and names whose wordings can stand in one another's place, and the headings that then take `lung`.
alike:
  - [Opacity, Consolidation, Infiltrate, Airspace Disease, Density, Cicatrix, Pulmonary Atelectasis, Pneumonia, Aspiration,
     Pulmonary Contusion, Pulmonary Hemorrhage, Pulmonary Infarct, Radiation Change, Air Trapping, Pulmonary Fibrosis, Bronchiectasis]
  - [Nodule, Mass, Cavitation, Lung Abscess, Metastases, Lung Cancer, Mycetoma]
  - [Pleural Effusion, Pneumothorax, Hydropneumothorax, Hemopneumothorax, Hemothorax, Empyema, Chylothorax, Mesothelioma,
     Pleural Adhesions, Bronchopleural Fistula]
  - [Pulmonary Edema, Pulmonary Congestion, Heart Failure, ARDS, Lymphangitic Carcinomatosis, Pneumoconiosis, Tuberculosis,
     Neonatal Respiratory Distress, Pulmonary Interstitial Emphysema, Sarcoidosis]
  - [Mediastinal Emphysema, Pneumoperitoneum, Subcutaneous Emphysema, Pericardial Effusion, Pneumopericardium, Aortic Dissection,
     Pulmonary Embolism, Dextrocardia, Situs Inversus, Congenital Heart Disease, Goiter, Lymphoma, Bowel Dilatation,
     Gastric Distension, Dilated Esophagus, Diaphragmatic Rupture, Flail Chest, Cervical Rib, Bone Lesion, Soft Tissue Swelling,
     Hilar Enlargement, Aortic Dilatation, Right Aortic Arch]
  - [Sternotomy, Coronary Bypass, Lobectomy, Thoracotomy, Lung Transplant, Orthopedic Hardware]
  - [Endotracheal Tube]
  - [Tracheostomy Tube]
  - [Enteric Tube]
  - [Chest Tube]
  - [Central Line]
  - [Cardiac Device]
in the lung: [Opacity, Consolidation, Infiltrate, Airspace Disease, Density, Cicatrix, Nodule, Mass, Cavitation]

# Words that mean the same in any sentence.
synonyms:
  - seen, identified, visible, noted, observed, demonstrated, evident, detected, visualized, appreciated, apparent, discernible, found, detectable, recognizable, depicted
  - shows, demonstrates, reveals, displays, exhibits, depicts
  - showed, demonstrated, revealed, displayed, disclosed, exhibited
  - signs, features, evidence, indications, findings
  - possibly, perhaps, maybe
  - likely, probably, presumably
  - may, might, could
  - represent, reflect, indicate, correspond to
  - mild, slight, minimal, minor, subtle
  - mildly, slightly, minimally, somewhat
  - markedly, significantly, considerably, substantially, clearly
  - prior, previous, earlier, preceding
  - study, examination, exam, film, radiograph
  - unchanged, stable
  - zone, field
  - zones, fields
  - silhouette, contour, outline
  - recommended, advised, advisable
  - otherwise, besides that, apart from that, aside from this, other than that, elsewhere
  - definite, definitive, obvious, convincing, distinct, overt
