# How reports are laid out, as a grammar for the reader's training data. {a|b} is a choice, and {name} another rule.
# Nothing here is matched against a report: the reader learns from these examples, and from misspelt and made-up ones.

history_header:
  - "{Indication|Indications|Indication|History|History|Hx|Clinical history|Clinical|Clinical indication|Ind|PMH|HPI|Background}"
  - "{Clinical|Patient|Relevant|Referral|Medical|Brief} {history|information|details|data|notes|question|context|summary|statement|info}"
  - "Reason for {exam|examination|study|request|referral|the examination|this study|visit|imaging|X-ray}"
  - "{Reason|Question|Query|Referral|Request|Symptoms|Signs and symptoms|Complaint|Chief complaint|Anamnesis|Justification|Purpose|Order comments}"
  - "{Admitting|Working|Provisional|Referring|Clinical|Suspected|Referral|Pre-test} {diagnosis|diagnosis|condition|problem|disease}"
  - "{Previous|Prior|Earlier|Old} {findings|report|results|imaging findings}"
  - "{Data|Information|Note|Details} {from|on|in|given with} the {referral|request|order}"
  - "{Clinical information and question|History and question|Indication / history|Underlying medical condition|Clinical findings|Clinical impression}"
findings_header:
  - "{Findings|Findings|Findings|Findings|Finding|Report|Description|Observations|Interpretation|Results|Result|Narrative|Discussion|Reading|Analysis|Read|Chest|Body}"
  - "{Radiological|Imaging|X-ray|Radiographic|Radiology|Examination} {findings|report|description}"
  - "Findings{ and |/| & |, }{impression|assessment|conclusion|opinion}"
  - "{Final report|Preliminary report|Wet read|Report text|Description and findings|On this examination|Today's film}"
impression_header:
  - "{Impression|Impression|Impression|Impressions|Imp|Conclusion|Conclusion|Conclusions|Opinion|Summary|Assessment|Comment|Comments|Evaluation|In summary|In total|Synthesis}"
  - "{Final|Overall|Radiological|Radiologic|Diagnostic|Imaging} {impression|diagnosis|conclusion|opinion}"
  - "{Diagnosis|Dx|Critical result|Key finding|Incidental findings|Unexpected finding}"
correction_header:
  - "{Addendum|Addendum|Addendum|Correction|Amendment|Erratum|Supplementary report|Amended report|Revised impression|Attending review|Second read|Over-read|Corrected report}"
  - "Addendum {1|#2|{date}|({date} {time})|by ___}"
preliminary_header: "{Preliminary report|Preliminary read|Wet read|Provisional report|Initial interpretation|Resident read|Prelim}"
final_header: "{Final report|Final read|Final interpretation|Attending report|Final|Definitive report}"
advice_header: "{Recommendation|Recommendations|Recommendation(s)|Advice|Plan|Follow-up|Suggestion|Advised|Suggested|Next steps|Action}"

made_up: MADE_UP  # a new word each time
date: "{{n}/{n}/20{n}|{n}.{n}.20{n}|20{n}-{n}-{n}|{n} {March|Jan|October} 20{n}|{May|Sept.|December} {n}, 20{n}|___|XXXX|XXXX, XXXX|[**{n}-{n}**]|<DATE>}"
time: "{{n}:{n}|{n}:{n} {AM|p.m.}|0{n}5 hours|{n}h{n}}"
n: "{1|2|3|07|10|12|19|21|24}"
someone: "{___|XXXX|Dr. ___|Dr XXXX|{made_up}, MD|Dr. {made_up}|A. {made_up}|the duty radiologist|[NAME]}"

view: "{PA|AP|PA and lateral|PA/LAT|AP portable|frontal|frontal and lateral|2 views|two views|1 view|single view|2V|1V|supine|erect|upright|in two planes|bedside|AP lying|standing|mobile|p.a.|lateral decubitus|inspiration and expiration}"
chest_title:
  - "{Chest X-ray|Chest radiograph|CXR|XR chest|X-ray chest|Chest|Thorax|X-ray of the chest|Radiograph of the thorax|Chest film|CR chest|DX chest|Chest radiography|RX thorax|Plain chest film|Portable chest|Chest Xray|RAD chest}{|| {view}| {view}|, {view}| ({view})}{|||| {date}| {time}}"
  - "{view} {chest|chest radiograph|chest x-ray|views of the chest|radiograph of the chest}{|| was obtained| {date}}"
  - "{XR |}{left |right |bilateral |}ribs {with|and|w/} {PA |}chest"
rib_title: "{X-ray of the|XR|Radiograph of the|} {left |right |}{ribs|ribs|hemithorax|sternum}"
part: "{|left |right |L |R }{knee|ankle|wrist|elbow|hip|foot|hand|shoulder|femur|tibia and fibula|forearm|finger|thumb|toe|humerus|heel|scaphoid|clavicle}"
region: "{abdomen|abdomen|pelvis|cervical spine|lumbar spine|thoracic spine|L-spine|C spine|skull|sinuses|paranasal sinuses|PNS|facial bones|neck|soft tissue neck|nasal bones|KUB|sacrum|mandible|pelvis and hips|orbits}"
organ: "{head|brain|abdomen|abdomen and pelvis|liver|kidneys|neck|spine|pelvis|prostate|thyroid|breast|scrotum|testes|lymph nodes|soft tissues|bladder|gallbladder|uterus|veins|orbits|temporal bones|heart|carotids|{part}|{region}}"
scan: "{CT|CT|CT scan|MRI|MR|CTA|MRA|Ultrasound|US|USG|Sonography|PET-CT|Computed tomography|Magnetic resonance imaging|Doppler|MDCT}"
contrast: "{||| with contrast| without contrast| w/o contrast| W WO| with IV contrast|, unenhanced}"
film_title:
  - "{XR|X-ray|Radiograph of the|X-ray of the|CR|DX|} {{part}|{part}|{region}}{||| {AP and lateral|2 views|3 views|supine|AP}}"
  - "{Abdominal|Pelvic|Cervical spine|Lumbar|Cranial|Dental|Sinus|Plain abdominal} {X-ray|radiograph|film}{||, {view}| {view}}"
  - "{X-ray|Radiograph} of the {{part}|{region}}{,|} {view}"
  - "{part} joint"
  - "{{part}|{region}} {X-ray|radiographs|series|film}"
  - "{Ultrasound|US|USG} {abdomen|of the abdomen|kidneys|neck|{part}}"
chest_scan_title:
  - "{scan} {of the |}{chest|thorax|chest|lungs|chest, abdomen and pelvis|pulmonary arteries|thoracic aorta}{contrast}"
  - "{Chest|Thoracic|Lung|Cardiac} {CT|CT|CT scan|MRI|ultrasound|CT angiography}{contrast}"
  - "{CTPA|HRCT|HRCT chest|CT pulmonary angiogram|CT angiography|Low-dose screening CT|LDCT|V/Q scan|Echocardiogram|CT PE protocol|CT CAP}"
other_title:
  - "{film_title}"
  - "{chest_scan_title}"
  - "{scan} {of the |}{organ}{contrast}"
  - "{organ} {CT|MRI|ultrasound}{contrast}"
  - "{Mammogram|Screening mammography|MG bilateral|Bone scan|NM perfusion|DEXA|Barium swallow|Fluoroscopy|Angiogram|OPG|CT|MR|US|MRI|MG|NM|PT}"
combined_title: "{XR |X-ray |}{chest and {region}|chest and {part}|{part} and chest|chest/abdomen|chest + abdomen|babygram|thoracoabdominal film|abdomen with chest|acute abdominal series with PA chest}"
untold_name: "{CR|DX|XR|RAD|X-ray|Radiography|Radiology|Plain film|Portable|Routine|Diagnostic imaging study|Radiology report|Imaging|Outside study|Unknown|N/A|Final|{n}{n}{n}|IMG{n}{n}|{made_up}|{view}|Diagnostic radiology}"
exam_label: "{Exam|Examination|Study|Procedure|Exam type|Test|Technique|Investigation}"

comparison:
  - "{Comparison|Comparison|Comparisons|Prior|Previous study|Compared with}: {None|None.|None available.|{date}|{date}.|{chest_title}|{CT chest|chest CT|CT thorax|CTA chest|CT abdomen|MRI} {from |dated |}{date}{|.}|No priors.|{date} at {time}}"
  - "{Comparison is made|Compared|Correlation is made|Read in conjunction} with {the CT|the study|radiographs|the prior examination|a chest CT} {of|from|dated} {date}."
  - "No {previous|prior|earlier} {studies|films|imaging|examinations} {are |}available{| for comparison}."
bare_comparison: "{{Chest X-ray|Radiograph|CT|Two views|XXXX}{,| of| from|} {date}{|.}|None|None.|None available.|{date}|{date}.|{CT chest|Chest CT|CT abdomen|{chest_title}} {from|dated|of} {date}{|.}}"
symptom: "{cough|chest pain|fever|dyspnea|shortness of breath|SOB|syncope|weight loss|wheezing|hypoxia|hemoptysis|night sweats|back pain|{part} pain|abdominal pain|nausea|a fall|trauma|chest tightness|palpitations|positive PPD|dizziness|{made_up} pain}"
complaint: "{Fall|Pain|Cough|Fever|Trauma|Assault|Sepsis|Wheeze|Faint|RTA|MVC|SOB|CP|Pre-op|Unwell|Short of breath|Hypoxia}."
person: "{{n}{n}|XXXX|___}{-year-old| year old| y/o| yo} {male|female|man|woman|patient}"
indication:  # CONDITION is a finding from the corpus
  - "{person}{ with|,| with a history of|, complaining of} {symptom}{|| and {symptom}| for {n} days}{.|}"
  - "{{n}{n}{n}.{n} |}{{symptom}|{Bronchitis|Pneumonia|Asthma|COPD|CHF|Lung mass|Mass in {part}}{|, unspecified| NOS}, {symptom}}{.|}"
  - "{symptom}{|, {symptom}| and {symptom}| x {n} days}{.|}"
  - "{person}{ with|, known| with a history of|, hx of| with prior|, follow-up of|, treated for| s/p {part} surgery, now with} CONDITION{|| and {symptom}|, {symptom}| presents for evaluation}{.|}"
  - "{History of|Hx|H/o|Evaluate for|Eval|Rule out|R/o|Assess for|Please check for|Follow-up of|F/u|Patient with|Pt with|Screening for} CONDITION{|| or CONDITION|, {symptom}}{.|}"
  - "{symptom}{,|;| -} {query|?|known|hx|r/o} CONDITION{.|}"
  - "{XXXX|___}{, | and | }{symptom}{|, XXXX| for XXXX {days|weeks}}{.|}"
  - "{The patient is a |}{person}{|,} {preop for|evaluation before|patient with|history of|status post} {{part} surgery|{part} replacement|bariatric surgery|transplant|aneurysm repair|breast cancer|lymphoma|{made_up}}{.|}"
front:
  - "{Patient|Name|Patient name|Referring physician|Ordered by|Requested by|Attending}: {someone}"
  - "{MRN|Accession|Acc. no.|ID|DOB|Date|Exam date|Ward|Age|Order|CPT|ICD-10|Status}{:|: |} {{n}{n}{n}{n}|{date}|J{n}.{n}|Final}"
  - "{Department of Radiology|{made_up} General Hospital|Diagnostic Imaging|Page 1 of 1|Radiology Report|{date} {time}}"
back:
  - "{Electronically signed|Dictated|Reported|Verified|Transcribed|Approved|Read} by{:|} {someone}{| on {date}| {date} {time}}{|.}"
  - "{Electronically signed|Signed|Reported} by{:|} {someone}, {made_up} {Imaging|Hospital|Medical Center|Clinic}{|, {n} {made_up} {Road|Avenue}, {made_up}}{|.}"
  - "{Findings|Results|These findings|The result} {were |}{discussed with|telephoned to|communicated to|called to} {someone}{| at {time}| on {date}}."
  - "{Dose|DAP|Radiation dose|Workstation|Location|Code}: {n}.{n}{| mGy| cGy.cm2}"
  - "{End of report|Thank you for the referral.|Kindly correlate clinically.|I have reviewed the images and agree with the report.|Dictated but not proofread.}"

field:
  - "{Consolidation|Effusion|Pleural effusion|Pneumothorax|Edema|Nodule|Mass|Atelectasis|Fracture|Cardiomegaly|Opacity|Infiltrate}{:|:|?| -| =} {No|None|Yes|Absent|Present|Left|Right|Bilateral|Small left|Mild|Possible|Nil|Not seen|right base}"
  - "{Heart|Heart size|Lungs|Pleura|Mediastinum|Hila|Bones|Soft tissues|Lines and tubes|Devices}{:|:| -|} {Normal|Unremarkable|Enlarged|Clear|None|Intact|normal|Stable}"
other_field: "{{structure}|{structure}|{part}|{made_up}|{made_up} {system|spaces|structures|region}}{:|:|:| -} {Normal|Normal|Unremarkable|Intact|Preserved|Patent|Clear|No abnormality|Normal {size|size and shape|appearance|signal}|Within normal limits}"
structure: "{Liver|Spleen|Kidneys|Pancreas|Gallbladder|Bladder|Uterus|Ovaries|Prostate|Bowel|Ventricles|Basal cisterns|White matter|Orbits|Sinuses|Skull|Menisci|Ligaments|Tendons|Cartilage|Discs|Cord|Thyroid|Carotids|Testes|Alignment|Joint spaces|Soft tissues|Vessels|Nodes}"
narrative_link: "{, and | and |, but |; |, while |, so }"
side_header: "{SIDE|SIDE lung|SIDE lung|SIDE side|SIDE hemithorax|SIDE chest|On the SIDE|SIDE lung field}"
list_lead: "{No evidence of|Negative for|None of the following|Not seen|There is no|Absent|Possible causes|Differential diagnosis}"
