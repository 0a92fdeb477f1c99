# Words for things

shadow:
  - "{|||patchy |hazy |faint |confluent |band-like |streaky |ill-defined |inhomogeneous |mottled |linear |small |discrete }«Opacity:{opacity|opacities|opacities|opacification|shadowing|haziness|ground-glass opacity|veiling|reduced transparency|air space opacification}»"
  - "{|patchy |dense |confluent |parenchymal }«Consolidation:{consolidation|consolidations|consolidation|condensation}»"
  - "{|patchy |alveolar |confluent }«Infiltrate:{infiltrate|infiltrates|infiltration}»"
  - "{|irregular |band-like |striped |patchy }«Density:{density|densities|densification|densifications}»"
disease:
  - "«Atelectasis:{atelectasis|atelectasis|collapse|volume loss with collapse|atelectatic change}»"
  - "«Pneumonia:{pneumonia|pneumonia|infection|bronchopneumonia|inflammatory change|infective change}»"
lesion:
  - "{|||pulmonary |lung |solitary |spiculated |well-defined |non-calcified }«Nodule:{nodule|nodule|nodule|coin lesion|focal lesion|round focus}»"
  - "{|lung |pulmonary |cavitating |lobulated |soft tissue }«Mass:{mass|mass|mass lesion|tumour}»"
  - "«Opacity/round;Nodule:{nodular opacity|nodular shadow}»"
pleural:
  - "{|pleural }«Effusion:effusion»"
  - "«Effusion:{pleural effusion|pleural fluid|hydrothorax}»"
  - "«Pneumothorax:{pneumothorax|pneumothorax|ptx}»"
  - "{«Thickening/pleura:pleural thickening»|«Effusion:effusion»|«Pneumothorax:pneumothorax»|«Hydropneumothorax:hydropneumothorax»|«Empyema:empyema»|«Hemothorax:hemothorax»}"
unsided:
  - "{|pulmonary |pulmonary |interstitial }«Edema:{edema|oedema}»"
  - "{«Cardiomegaly:cardiomegaly»|«Cardiomegaly:cardiac enlargement»|«Mediastinum/enlarged:mediastinal widening»|«Mediastinum/enlarged:widening of the mediastinum»}"
  - "{«Edema:edema»|«Congestion:vascular congestion»|«Subcutaneous Emphysema:subcutaneous emphysema»|«Mediastinal Emphysema:pneumomediastinum»|«Cardiomegaly:cardiomegaly»}"
bare: "{{shadow}|{disease}|{pleural}|{pleural}|{unsided}|«Nodule:nodule»|«Fracture:fracture»|«Mass:mass»}"
where:
  - "{at|in} the SIDE {base|lung base|lower zone|lower field|lower lung field}[/base/SIDE]"
  - "in the {lower|basal} {field|part|zone} of the SIDE lung[/base/SIDE]"
  - "in the SIDE {lower lobe[/lower lobe/SIDE]|upper lobe[/upper lobe/SIDE]|upper {zone|field}[/upper lobe/SIDE]|apex[/apex/SIDE]|lung[/SIDE]|lung fields[/SIDE]}"
  - "{at the apex of the SIDE lung[/apex/SIDE]|on the SIDE{| side}[/SIDE]|around the SIDE hilum[/hilum/SIDE]|basally on the SIDE[/base/SIDE]}"
  - "{in both {lungs|lung fields}[/bilateral]|at both bases[/base/bilateral]|in the lower {fields|zones} bilaterally[/base/bilateral]|in the lungs[/bilateral]|around the hila[/hilum/bilateral]|at the lung bases[/base/bilateral]}"
before: "{SIDE {basal|basilar|lower zone}[/base/SIDE]|SIDE lower lobe[/lower lobe/SIDE]|SIDE upper lobe[/upper lobe/SIDE]|SIDE apical[/apex/SIDE]|SIDE[/SIDE]|bibasilar[/base/bilateral]|bilateral[/bilateral]}"
in_a_lobe: "{{disease}|{disease}|{shadow}|{lesion}} {in|in|of} the SIDE {lower lobe[/lower lobe/SIDE]|upper lobe[/upper lobe/SIDE]}"
amount: "{||small[/small] |moderate[/moderate] |large[/large] }"
placed:
  - "{before} {{shadow}|{disease}}"
  - "{{shadow}|{disease}} {where}"
  - "{amount}{SIDE[/SIDE]|SIDE[/SIDE]|SIDE-sided[/SIDE]|bilateral[/bilateral]} {pleural}"
  - "{amount}{pleural} on the SIDE[/SIDE]"
  - "{{unsided}|{before} {lesion}|{lesion} {where}|SIDE[/SIDE] rib «Fracture/ribs:{fracture|fractures}»}"
thing: "{{placed}|{placed}|{bare}}"
clause:
  - "{|there is |there is a }{placed}{|| is seen| is present}"
  - "{{|there is |there is a }{placed}{|| is seen| is present}|{the patient|this patient|he|she|the child}{|| of the ward| in bed 4} has {|a }{thing}}"
  - "{no|there is no|no evidence of} {bare}[-]"
  - "{possible|suspected|there may be} {placed}[?]"
denied:
  - "{no|there is no|without|no signs of} {bare}, {bare} or {bare}{| is seen| identified}[-]"
  - "{no|without} {bare}, {no|nor} {bare}[-]"
  - "{bare}, {bare} and {bare} {are absent|are not seen|were not found}[-]"
  - "{thing} {has been|is|was|can be|is now} {excluded|ruled out}[-]"
  - "{{this|the} {radiograph|study|view} {shows|demonstrates|reveals|offers|provides} no {|sign of |trace of |evidence of }|there is no {|sign of |evidence of }|{I|we} see no }{{any_device}|«Sternotomy:{sternotomy|sternal wires}»}[-]"
  - "{the |}«{-Cardiomegaly:heart|-Cardiomegaly:cardiac silhouette|-Cardiomegaly:heart shadow|-Mediastinum/enlarged:mediastinum}» {is |does }not {|appear }{significantly|grossly|definitely|appreciably|clearly|substantially} {enlarged|widened|increased in size}"
  - "{the |}chest {x-ray|radiograph} {did not show|showed no|revealed no|was free of} {abnormal|pathological|significant} {|pleuropulmonary |pulmonary or mediastinal |parenchymal }{changes|findings}[normal]"
  - "{placed}¦ {without|with no} {bare}[-]¦{, and a|; a|, as well as} {placed}"
  - "{otherwise, |apart from that, |besides that, |}{the |}lung fields {in the visible range |}{show no|are without|without|are free of} {|other |evident }«-Nodule:focal {changes|lesions|abnormalities}»"
  - "no «-Infiltrate;-Pneumonia:{pneumonic|inflammatory} {infiltrate|infiltrates|infiltration}»{| is seen| can be delineated}"
terse:
  - "no {bare}[-]"
  - "no {bare}[-]"
  - "{bare} {absent[-]|not seen[-]|resolved[-][!gone]|gone[-][!gone]|has resolved[-][!gone]}"
  - "{thing} {present|seen|noted|unchanged[!unchanged]|stable[!unchanged]|persists[!unchanged]|remains[!unchanged]|worse[!worse]|larger[!worse]|increased[!worse]|better[!better]|smaller[!better]|improving[!better]|new[!new]}"
  - "{thing} {present|is present|unchanged[!unchanged]|is unchanged[!unchanged]|persists[!unchanged]|has grown[!worse]|possible[?]}"
  - "{small[/small]|moderate[/moderate]|large[/large]|new[!new]|stable[!unchanged]} SIDE[/SIDE] {pleural}"
  - "{tube} {removed|out|has been removed|pulled}[-][!gone]"
  - "{«-Cardiomegaly:heart» {normal|size normal|not enlarged}|«Cardiomegaly:heart» {enlarged|large}|lungs clear[normal]}"

# An abbreviation that only one hospital knows is still a finding, and so is a part that should be there and is not.
letter: "{b|c|d|f|g|h|j|k|m|p|q|s|t|v|w|x|z|a|e|i|o|u}"
shorthand: "«Other:{q|x|z|j|k|v|w|y|b|d|f|g|m|u}{letter}{letter}{||{letter}}»"
unheard_of:
  - "{|a |there is a }{|small |large |new[!new] }SIDE[/SIDE] {|basal |apical }{shorthand}{|| is evident| is seen| is present| noted| persists[!unchanged]}"
  - "{shorthand} {at the SIDE base|on the SIDE|in the SIDE lung}[/SIDE]"
  - "{|||known |severe |features of }{shorthand}{||| pattern| changes}"
  - "{|known |probable |features of }{«Other:{PAVM|AVM|TEF|CDH|TTN|BPD|MAS|PCP|PJP|ABPA|TRALI|PMF|PAP|LCH|CCAM|PAPVR}»|«Lung Diseases, Interstitial:{UIP|NSIP|DIP|LIP|RB-ILD}»{|| pattern}}"
  - "{«Pulmonary Disease, Chronic Obstructive:{C.O.P.D|C.O.A.D|COAD}»|«Heart Failure:{C.H.F|C.C.F|L.V.F|CCF|LVF}»|«Tuberculosis:{T.B|P.T.B|PTB}»}"
