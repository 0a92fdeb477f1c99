# A grammar of labelled statements, for what only many combinations can teach: which finding a change, a size, a side
# or a doubt belongs to. {a|b} is a choice and {name} another rule. SIDE and OTHER are left and right, in either order.
#
#   «Label:words»  a mention; `;` parts two labels, and a leading + ? or - fixes its status
#   «=»            the mention before, stated again
#   «#:» «~:» «>:» «^:»  the words of a size, an earlier size, a tip and a distance to the carina
#   [...]          for the clause: a status, /qualifiers, !details, or x if it is not about today. For the line: a keyword
#   ¦              ends a clause, and // a sentence

statement:
  - "{interpreted}"
  - "{interpreted}"
  - "{interpreted}"
  - "{interpreted}"
  - "{changed}"
  - "{changed}"
  - "{changed}"
  - "{changed}¦{link} {changed}"
  - "{changed}¦{link} {clause}"
  - "{clause}¦{link} {clause}"
  - "{terse}¦, {terse}{|¦, {terse}}"
  - "{terse}¦, {terse}{|¦, {terse}}"
  - "{measured}"
  - "{measured}"
  - "{device}"
  - "{device}"
  - "{device}¦{link} {device}"
  - "{devices}"
  - "{context}"
  - "{context}"
  - "{past}"
  - "{|note that |of note, }{recalled}[none]"
  - "{both_sides}"
  - "{both_sides}"
  - "{corrected}"
  - "{mimic}"
  - "{central}"
  - "{central}"
  - "{sided}"
  - "{sided}"
  - "{clause}{advice_tail}"
  - "{clause}"
  - "{advice}"
  - "{denied}"
  - "{spread}"
  - "{spread}"
  - "{course}"
  - "{{unheard_of}|{unheard_of}|{lacking}|{past}|{sided}|{corrected}}"
link: "{,|,|;|, and| and|, while|, but|, whereas| -}"

# ---- Words for things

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
  - "{the |}«{-Cardiomegaly:heart|-Cardiomegaly:cardiac silhouette|-Cardiomegaly:heart shadow|-Mediastinum/enlarged:mediastinum}» {is |does }not {|appear }{significantly|grossly|definitely|appreciably|clearly|substantially} {enlarged|widened|increased in size}"
  - "no {evidence of |}«Tuberculosis:{T.B.|TB|active T.B}» or {bare}[-]"
  - "{findings include|there is|the film shows} {a |}{placed}¦ without {«Calcinosis:calcification»|«Cavitation:cavitation»|«Shift/mediastinum:shift»}[-]¦, {a |}{bare}¦ and {bare}"
  - "{the |}chest {x-ray|radiograph} {did not show|showed no|revealed no|was free of} {abnormal|pathological|significant} {|pleuropulmonary |pulmonary or mediastinal |parenchymal }{changes|findings}[normal]"
  - "{the |}aortic {arch|knuckle|knob} is {left-sided|on the left|left sided}[normal]"
  - "{non-consolidating|nonconsolidative|non-nodular|noncavitating} {«Airspace Disease:airspace disease»|«Opacity:opacity»} {where}"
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
lacking:
  - "{the |}{lung|vascular|peripheral} «Other:markings» {are absent|are not seen|are lost|cannot be traced|are missing} {{where}|beyond it}"
  - "the SIDE[/SIDE] «Other:{hemidiaphragm|heart border|first rib|pedicle|breast shadow|clavicle|hilum|paratracheal stripe}» {is not seen|is absent|is missing|cannot be identified|is no longer sharp|has been resected|is lost}"
  - "{the |}{«Other:lungs» are not clear|«Other:chest» is not normal|«Cardiomegaly:{heart size|heart}» is {not within normal limits|not normal|no longer normal|beyond normal limits}}"

# ---- What is seen, a dash, and what it may be

adjective: "{«Atelectasis:atelectatic»|«Atelectasis:atelectatic»|«Pneumonia:inflammatory»|«Pneumonia:inflammatory»|«Pneumonia:infective»|«Congestion:congestive»|«Edema:{edematous|oedematous}»|«Scar:{fibrous|cicatricial|post-inflammatory}»|«Pneumonia:pneumonic»|«Atelectasis:{non-aerated|airless|dystelectatic}»}"
changes: "{changes|changes|changes|lesions|alterations|areas|foci|process}"
pair: "{«Atelectasis:atelectatic»-«Pneumonia:inflammatory»|«Pneumonia:inflammatory»-«Atelectasis:atelectatic»|«Scar:fibro»-«Atelectasis:atelectatic»|«Congestion:congestive»-«Pneumonia:inflammatory»|«Congestion:congestive»-«Edema:edematous»}"
diagnosis:
  - "{adjective} {changes}"
  - "{disease}"
  - "{«Pleural Adhesions:adhesions»|«Effusion:{fluid|pleural fluid|effusion}»|«Edema:edema»|«Scar:{scarring|a scar}»|«Atelectasis:{plate|linear|discoid} atelectasis»|«Pneumonia:inflammation»|«Aspiration:aspiration»}"
innocent: "{summation of shadows|overlapping structures|superimposition|a vessel|the nipple|soft tissue overlap|an artifact|a projection effect}"
or: "{/|/|/| / | or | or | and/or | vs | versus }"
offered:
  - "{sure}{{diagnosis}|{pair} {changes}|{diagnosis} {and|with|+} {diagnosis}}"
  - "{sure}{{diagnosis}|{pair} {changes}|changes of {adjective} {nature|character|origin}}"
  - "{unsure}{{diagnosis}|{pair} {changes}|{diagnosis}{or}{diagnosis}|{diagnosis} and {diagnosis}}[?]"
  - "{||probably |likely }{{diagnosis}{or}{diagnosis}|{adjective}{or}{adjective} {changes}|{adjective}{or}{adjective} {changes}|{diagnosis}{or}{diagnosis}{or}{diagnosis}|{adjective}/{adjective}/{adjective} {changes}|{innocent}{or}{diagnosis}|{diagnosis}{or}{innocent}}[?]"
  - "{{adjective}? {adjective}?|{diagnosis}? {diagnosis}?|{diagnosis}?|{innocent}? {diagnosis}?|{diagnosis} (?)}[?]"
  - "{|overlapping |superimposed |coexisting }{{diagnosis}|{pair} {changes}} {cannot be excluded|cannot be ruled out|should be considered|is possible|is to be differentiated}[?]"
sure: "{|||likely |probably |most likely |primarily |picture of |signs of |features of |consistent with |corresponding to |in keeping with |as in |indicative of }"
unsure: "{possible |possibly |may correspond to |may represent |suspicion of |suggestive of |the image may correspond to |to be differentiated from |could be |perhaps |resembling |suspicious for |raising the question of }"
dash: "{ - | - | - |-|, |: | (}"
sign:
  - "{blurring|obscuration|loss|indistinctness} of the {|outline of the }SIDE {dome of the diaphragm|diaphragm dome|hemidiaphragm|heart border|lung fields}[/SIDE]"
  - "{«+Costophrenic Angle/blunted:{blunting|blurring|obliteration}» of the costophrenic {angle|recess}|{blurring|obscuration} of the {diaphragm dome|heart border}}"
  - "«+Costophrenic Angle/blunted:{blunting|blurring|obliteration|shallowing|flattening}» of {the SIDE[/SIDE]|both[/bilateral]} costophrenic {angle|recess|sinus}"
interpreted:
  - "{seen}{dash}{offered}{|||{advice_tail}| - {to be correlated clinically|compare with earlier films|for clinical assessment}}"
  - "{seen}{dash}{offered}"
  - "{sign}{dash}{sure}{{|a }{small amount[/small]|trace[/small]} of |}«Effusion:fluid»{| in the pleural cavity}{|| with {accompanying|adjacent} «Atelectasis:{atelectasis|atelectatic changes}»}"
  - "{sign}{dash}{{unsure}{|a trace of }«Effusion:fluid»{|{or}{diagnosis}}|{|a small amount of }«Effusion:fluid»{or}{diagnosis}}[?]"
  - "{{adjective}|{pair}} {changes} {where}{| are visible| were observed}"
  - "{adjective}{or}{adjective} {changes} {where}[?]"
  - "{|a |an }{|round |oval |irregular }«+Opacity:{opacity|shadow}» {sized} {where}{dash}{{unsure}{a |}«Nodule:{focal lesion|nodule|focal change}»|{innocent}{or}«Nodule:{focal lesion|nodule|focal change}»|{innocent}? «Nodule:{nodule|focal lesion}»?}[?]{|{advice_tail}}"
  - "{|slight[/mild] |marked[/severe] }«Thickening/pleura:thickening» of the {|apical |costal }pleura {at the apex of the SIDE lung[/apex/SIDE]|at both apices[/apex/bilateral]|on the SIDE[/SIDE]|along the SIDE chest wall[/SIDE]|over the SIDE apex[/apex/SIDE]}"
  - "«Other:{shadow|shadowing|opacity}» {along|beside|over|on the outline of} the {spine|humerus|neck|stomach|scapula|axilla|liver}{dash}{ankylosis|ossification|to be verified|of unclear nature}"
seen:
  - "{sure_shadow} {where}{|| is visible| are seen| was observed}"
  - "{where}{,|} {|there is |there are }{sure_shadow}{|| are visible}"
sure_shadow: "{||patchy |band-like |streaky |confluent |small |irregular |linear |hazy |reticular }{«+Opacity:{opacity|opacities|opacities|haziness|shadowing}»|«+Consolidation:{consolidation|consolidations}»|«+Density:{densities|densifications|density}»|«+Opacity:{opacity|opacities}»}"

# ---- Changes

since: "{|||| since the prior study| compared with yesterday| in the interval| from the previous examination| since {March|admission|the last film}| compared to the study of ___| over 24 hours}"
compared: "{||||compared with the prior study, |in comparison to the previous examination |since yesterday }"
much: "{|||slightly |somewhat |markedly |significantly |considerably |a little |further |much }"
changed:
  - "{compared}{change_before} {thing}"
  - "{compared}{|there is |there has been }{change_noun} {|the }{thing}{since}"
  - "{compared}{the |the |}{thing} {change_after}{since}"
  - "{compared}{the |the |}{thing} {change_after}{since}"
  - "{thing}, {change_aside}"
  - "{change_before} {sure_shadow} {where}, {sure}{disease}"
change_before:
  - "{new|newly developed|newly appeared|newly seen|fresh|developing|recurrent|interval new|a new}[!new]"
  - "{much}{worsening|increased|increasing|enlarging|progressive|larger|more extensive|worse|growing|denser|more|more pronounced|progressing}[!worse]"
  - "{much}{improved|improving|decreased|decreasing|smaller|resolving|regressing|regressive|reduced|less|diminished|clearing|receding|shrinking}[!better]"
  - "{stable|unchanged|persistent|persisting|similar|continued|ongoing|redemonstrated|stationary|constant|again seen is|again noted}[!unchanged]"
  - "{known|old|chronic|dense|extensive|large area of|subtle|residual|widespread|long-standing}"
  - "{resolved|cleared}[-][!gone]"
change_noun:
  - "{|interval }{development of|appearance of|onset of|emergence of|recurrence of|reaccumulation of}[!new]"
  - "{|interval |slight |marked |further |radiological }{increase in|progression of|worsening of|enlargement of|growth of|increase in size of|extension of|deterioration of|intensification of}[!worse]"
  - "{|interval |slight |marked |significant }{decrease in|improvement in|improvement of|regression of|reduction of|reduction in size of|decrease in the size of|partial resolution of|partial clearing of|near-complete resolution of|partial regression of}[!better]"
  - "{no change in|no significant change in|no interval change in|persistence of|stability of|redemonstration of|no improvement in|no progression of|stable appearance of|no difference in|little change in}[!unchanged]"
  - "{|complete |interval |full }{resolution of|disappearance of|clearance of}[-][!gone]"
change_after:
  - "{is new|has developed|has appeared|has formed|has emerged|has recurred|has accumulated|is now seen for the first time|was not present before|is a new finding|has come back|has arisen}[!new]"
  - "{{is|appears|looks|is now|has become} {much}{larger|bigger|worse|denser|more extensive|more prominent|more confluent|more marked|more conspicuous|greater}|has {much}{increased|enlarged|grown|worsened|progressed|spread|expanded|deteriorated|extended|doubled|built up}|continues to {grow|increase|worsen}|shows progression}[!worse]"
  - "{{is|appears|looks|is now|has become} {much}{smaller|better|less dense|less extensive|less obvious|less marked|less conspicuous|fainter|reduced}|has {much}{decreased|improved|shrunk|diminished|regressed|lessened|receded|eased|reduced}|has {almost|nearly|partly|largely|partially|mostly|almost completely} {resolved|cleared|gone|settled|drained}|is {resolving|clearing|improving|settling}|shows {some |mild |}{clearing|regression|improvement}}[!better]"
  - "{{is|are|remains|appears} {|grossly |essentially |largely }{unchanged|stable|similar|the same|as before|static|comparable|unaltered}|{persists|remains|continues|is persisting}|{is|are} {again|once more|still} {seen|noted|present|demonstrated|visible}|again noted|has not {changed|grown|improved|altered}|is no {larger|different|better|worse}|is redemonstrated|shows no {change|growth|dynamics}}[!unchanged]"
  - "{has {|completely |fully |now |since }{resolved|cleared|disappeared|gone|regressed completely|dried up}|is no longer {seen|visible|present|evident|detectable}|cannot be seen any more}[-][!gone]"
change_aside:
  - "{new|which is new|not seen previously|not present on the prior study|which the last film did not show|absent before|not there {yesterday|a week ago}}[!new]"
  - "{{much}{larger|worse|increased|more extensive|progressed}{| than before}|with progression|in progression|which has increased}[!worse]"
  - "{{much}{smaller|improved|decreased|less|regressed}{| than before}|in regression|with improvement|which has decreased}[!better]"
  - "{unchanged|stable|as before|as previously {described|documented|seen}|similar to prior|without change|without significant differences|same as in the previous film|no larger than before}[!unchanged]"

# How the whole picture has moved, said before or after the findings.
course:
  - "{radiological|radiographic|interval|further|marked|slight} {{progression|worsening|deterioration}[!worse]|{improvement|regression}[!better]}{ with|, with| showing|:| of the} {placed}{| and {bare_sided}}"
  - "{sure_shadow} {where}{|{dash}{sure}{{adjective}|{pair}} {changes}}{ // | // |, | - }{{progression|intensification|worsening}[!worse]|{regression|partial regression|improvement}[!better]|{no significant differences|no change|picture as before}[!unchanged]}{|| of changes| of the picture}{ compared to the previous examination| since the last film| in comparison with the study of ___}"
  - "{there is |}{placed} // {the film|the study|the radiograph} {taken |}{two months ago|last year|in {May|2020}} was {clear|normal}[!new]"
  - "the {placed}, which {was {much smaller|only slight|barely visible|nearly all drained} {then}, {is now large|has reaccumulated|is now extensive}[!worse]|was {large|extensive|complete|much worse} {then}, {has largely cleared|is now slight|is now small|is nearly gone}[!better]}"
  - "{earlier seen|previously noted|the previously described} {placed} is not {seen|visualised|present} {now|in the present film|today}[-][!gone]"

# ---- Sizes

mm: "{3|4|5|6|7|8|9|10|11|12|13|14|15|16|18|20|22|25|28|32|35|40|47}"
cm: "{0.6|0.8|1|1.2|1.4|1.5|1.9|2|2.3|2,5|2.8|3|3.4|3,7|4|4.6|5.2|6|7.1}"
length: "{{mm} mm|{mm} mm|{mm}mm|{cm} cm|{cm} cm|{cm}cm|{mm} x {mm} mm|{mm}x{mm}mm|{cm} x {cm} cm|{cm} × {cm} cms|{cm} x {cm} x {cm} cm|{cm} cm by {cm} cm|{two|three|four} centimetres|{six|eight|nine} millimeters|{mm}-mm}"
sized: "{measuring|measuring|of|of size|sized|with a diameter of|measuring up to|spanning} {||approximately |about |approx. |ca. }«#:{length}»"
earlier: "{, previously|, formerly|, compared with|, versus|, up from|, down from| (previously| (was| (earlier| (prior:|; it was|, against| // it {measured|was}} «~:{length}»{|| before| in {May|2021}| on the prior study}[!anychange]"
measured:
  - "{|a |there is a }«#:{length}» {before} {lesion}{|| is seen|, {change_aside}}"
  - "{|a |there is a }«#:{length}» {lesion} {where}{|| is seen|, {change_aside}|{advice_tail}}"
  - "{lesion} {sized} {where}{||, {mm} mm from the {pleura|hilum|chest wall}|, with a wall {mm} mm thick|, over the {5th|6th} rib}"
  - "{before} {lesion}{ {sized}| («#:{length}»)|, «#:{length}»| // it measures «#:{length}»}"
  - "the {before} {{lesion}|{lesion}|{pleural}} {measures|now measures|is now|is} «#:{length}»{earlier}"
  - "the {before} {lesion} {has {grown|enlarged|increased}[!worse]|has {shrunk|decreased}[!better]} {from «~:{length}» to «#:{length}»|to «#:{length}» from «~:{length}»}"
  - "{|the }{before} {lesion}, {previously|formerly|once} «~:{length}», {now measures|is now|today reaches} «#:{length}»[!anychange]"
  - "{a |}«#:{length}» {lesion} in the SIDE upper lobe[/upper lobe/SIDE]¦ and {a |}«#:{length}» {lesion} {in the OTHER lower lobe[/lower lobe/OTHER]|at the SIDE base[/base/SIDE]}"
  - "{|a }«#:{length}» {before} {lesion} // {in retrospect |}it {was|measured} {about |}«~:{length}» {then}[!anychange]"
  - "what was a «~:{length}» {nodule|lesion} {where} is now a «#:{length}» {lesion}[!anychange]"
  - "{amount}SIDE[/SIDE] {pleural} {sized}{|, {change_aside}}"

# ---- Devices

airway: "«Endotracheal Tube:{endotracheal tube|ET tube|ETT|E.T. tube|tracheal tube|breathing tube|orotracheal tube|intubation tube}»"
enteric: "«Enteric Tube:{nasogastric tube|NG tube|NGT|enteric tube|feeding tube|orogastric tube|OG tube|Dobhoff tube|gastric tube|Ryles tube|fine bore tube|gastric probe|nasoenteric tube}»"
line: "{|SIDE[/SIDE] |SIDE[/SIDE] }{«Central Line:{PICC|PICC line|central line|central venous catheter|CVC|CVL|port|port catheter|dialysis catheter|vascath|Hickman line|CVP line|permacath}»|{IJ|internal jugular|jugular|subclavian} «Central Line:{line|catheter|central line}»}"
drain: "{|SIDE[/SIDE] |SIDE[/SIDE] }«Chest Tube:{chest tube|chest drain|intercostal drain|ICC|pleural drain|pleural tube|pigtail catheter|thoracostomy tube|intercostal catheter|pleural catheter|ICD tube}»"
tracheostomy: "«Tracheostomy Tube:{tracheostomy tube|tracheostomy|trach tube|tracheostomy cannula|tracheal cannula}»"
pacer: "{|SIDE[/SIDE] |dual-chamber }«Cardiac Device:{pacemaker|ICD|AICD|defibrillator|pacer|PPM|CRT-D|pacing system}»"
tube: "{{airway}|{enteric}|{line}|{drain}|{tracheostomy}}"
ends: "{ terminates| ends| tip is| tip lies| with tip| with its tip| tip projects| is seen with the tip|, tip| // its tip is| // the tip lies| extends to end}"
fine: "{||||, satisfactory|, in good position|, well placed|, unchanged[!unchanged]|, appropriate|; safe to use}"
move: "{ and should be {withdrawn|advanced|repositioned|pulled back|replaced}{| {cm} cm}|; {recommend|suggest} {repositioning|advancing it|retraction by {cm} cm}|, malpositioned| // it {needs to be|must be|should be} {moved|resited|pulled back|advanced}|, a poor position}"
device:
  - "{airway}{ends} «>:«^:{3|3.5|4|4.2|5|4.8|3,5|5.5} cm» {above|from|proximal to} the carina»{fine}"
  - "{airway}{ends} «>:«^:{0.5 cm|1 cm|5 mm|8 mm|8 cm|9.5 cm|1.2 cm}» {above|from} the carina»{move}[!misplaced]"
  - "{airway}{ends} «>:{|well |safely }{above|clear of|short of} the carina»{fine}"
  - "{|{placed}¦ // }{no. |No. |number }{1|2|3|7} {drain} {is unchanged[!unchanged]|is in place|remains[!unchanged]}"
  - "{airway}{ends} {in|within|at|over} the {«>:{mid trachea|trachea|level of the clavicles|thoracic trachea}»{fine}|«>:{right main bronchus|right mainstem bronchus|left main bronchus|bronchus intermedius|esophagus|hypopharynx|carina}»{|{move}}[!misplaced]}"
  - "{enteric}{ends} {in|within|over} the {«>:{stomach|gastric body|duodenum|gastric fundus|jejunum|antrum}»{fine}|«>:{distal esophagus|mid oesophagus|right lower lobe bronchus|left main bronchus|pharynx|right lung|gastroesophageal junction}»{|{move}}[!misplaced]}"
  - "{line}{ends} {in|at|over|in the projection of} the {«>:{SVC|superior vena cava|cavoatrial junction|lower SVC|mid SVC|distal SVC}»{fine}|«>:{azygos vein|right ventricle|internal jugular vein|axillary vein|neck|aorta|contralateral subclavian vein}»{|{move}}[!misplaced]}"
  - "{drain}{ends} {at|in|near} the {«>:{apex|lung base|pleural space|upper hemithorax}»{fine}|«>:{chest wall|subcutaneous tissues|fissure|abdomen|soft tissues}»{|{move}}[!misplaced]}"
  - "{pacer}{ with|, with its|;} {|single |two }{lead|leads|electrodes|lead tips|tips of the electrodes} {in|projecting over|ending in|in the projection of} the {«>:{right ventricle|right atrium and right ventricle|RV apex|right atrium, right ventricle and coronary sinus|heart|expected position}»|«>:{right ventricle|right atrium and ventricle}»|«>:{SVC|inferior vena cava|pericardium}», {dislodged|displaced}[!misplaced]}"
  - "{SIDE[/SIDE] |}«Central Line:{dialysis catheter|tunneled catheter|permacath}»{ends} in the «>:{right atrium|upper right atrium}»{fine}"
  - "{{enteric}, which was {in the esophagus|coiled in the pharynx} {then},|at first {enteric} was coiled; on the final image it} {has been advanced and |}{now lies|ends|is} {well |}in the «>:stomach»"
  - "{tube} {is |appears |has become |}{coiled|kinked|malpositioned|misplaced|looped back|dislodged|too deep|too high|too low|displaced|not in an acceptable position}{|| in the neck|{move}}[!misplaced]"
  - "{{tube}|{pacer}} {in place|in situ|is in satisfactory position|is well sited|is correctly positioned|is unchanged[!unchanged]|remains in place[!unchanged]|has been placed[!new]|has been inserted[!new]|is present|was required|is not kinked}"
  - "{tube}{, previously {coiled|too deep|malpositioned|too high},|} has been {repositioned|advanced|pulled back|adjusted} and {is now satisfactory|now lies well|is now in good position|is no longer kinked}"
  - "{{tube} {has been removed|is out|was withdrawn|has been discontinued|is no longer present}|{removal of|interval removal of} the {tube}}[-][!gone]"
  - "{{after|following|post|status post} {|emergency }«+Endotracheal Tube:intubation»{,| the film shows| chest X-ray demonstrates}¦ {placed}|{the patient is|patient now|} «Endotracheal Tube:intubated»|{the patient has been|patient|} «-Endotracheal Tube:extubated»[!gone]}"
  - "{the |}«Central Line:{Swan-Ganz catheter|pulmonary artery catheter|Swan-Ganz}»{ends} in the «>:{main|right|left} pulmonary artery»{fine}"
  - "the side {hole|port} of the {SIDE[/SIDE] «Chest Tube:{ICD|drain|chest tube|ICC}» {is|lies} {outside the {chest|pleural space|ribs}|in the chest wall}|{enteric} is above the diaphragm}[!misplaced]"
devices:
  - "{tube}¦, {tube}¦ and {tube} {in place|are in situ|are well positioned|are in standard position|noted|were inserted}"
  - "{tube}¦ and {{tube}|{pacer}} {in place|are in situ|are appropriately sited|are present}"
  - "{tube}[-][!gone]¦ and {tube}[-][!gone] have been removed{|¦; {tube} remains[!unchanged]}"

# ---- Context

then: "{on the prior study|on the last film|yesterday|previously|on admission|at the earlier examination|in {March|2019}|before}"
source: "{{the |the |}{prior|previous|earlier|last|preceding|old} {study|film|examination|radiograph|X-ray|exam}|the CT {from|of} {last week|March|___}|{yesterday's|last month's|the admission} film|{the recent|last week's|an outside|the} CT}"
recalled:
  - "{source} {showed|demonstrated|had shown|revealed|reported} {thing}[x]"
  - "{then} there was {thing}[x]"
  - "{source} {showed|demonstrated} {unsided}[x]"
  - "{thing} was {present|seen|noted|described|reported|questioned} {then}[x]"
  - "{previous|earlier} SIDE {«Pneumothorax:pneumothorax»|«Pneumonia:pneumonia»|«Effusion:effusion»} {noted|is on record}[x]"
now:
  - "{it|this|that} {change_after}«=»"
  - "{it|this} {change_after}«=»"
  - "{there has been {complete|full} resolution|today there is none|none is seen now|no recurrence|it is not reproduced today|there is no trace of it today|now resolved|no residual is seen}[-][!gone]«=»"
  - "{there has been|there is|we see} {some improvement[!better]|partial clearing[!better]|progression[!worse]|no change[!unchanged]}«=»"
context:
  - "{recalled}¦ // {now}"
  - "{recalled}¦{ // | // |; |, and |, but }{now}"
  - "{there is |}{placed} // {it|this} {change_after_present}"
  - "{sure_shadow} {where} {that|which} {resembles|resemble|looks like|suggests} {diagnosis}[?]"
  - "{«Effusion:{fluid|effusion}» {in the SIDE pleural cavity|on the SIDE}|SIDE «Effusion:effusion»}[/SIDE]{|| up to the {4th|6th|VII} rib} // {{{adjective} {changes}|{disease}|{shadow}} {above the fluid|above its level|above it|next to it|adjacent to the fluid|in the compressed lung}|{above|over} the fluid, {{adjective} {changes}|{disease}}}"
  - "{there is |}{sure_shadow} {where} // {this|the appearance|it} {{is likely|is consistent with|most likely represents} {diagnosis}|{may represent|could be|is concerning for} {diagnosis}[?]|is {diagnosis} or {diagnosis}[?]}"
  - "{bilateral {pleural} {was|were} {present|seen} {then}|{source} showed bilateral {pleural}}[x]¦ // the SIDE[/SIDE] {|one }{change_after}«=»¦{ // |; |, while |, but }the OTHER[/OTHER] {|one }{change_after}«=»"
  - "{a search was made for|the film was checked for|particular attention was paid to|the question is} {bare}[x]¦ // {none is seen[-]|there is none[-]|no[-]|it is present|there is one on the SIDE[/SIDE]}«=»"
  - "{status post|following|after} {drainage|aspiration|treatment|evacuation} of the SIDE[/SIDE] {pleural}{,|} {with {none|nothing|no collection} {remaining|left}[-][!gone]|nothing remains[-][!gone]|no residual is seen[-][!gone]|a little remains[!better]|it is smaller[!better]}"
change_after_present: "{is new[!new]|was not {there|evident|present} {then}[!new]|has {much}{grown|increased|worsened}[!worse]|is {much}{smaller|better}[!better]|has {much}{improved|decreased}[!better]|is unchanged[!unchanged]|was also present {then} and looks the same[!unchanged]|is stable[!unchanged]}"
past:
  - "{source} {showed|reported} «Cardiomegaly:{cardiomegaly|an enlarged heart}»[x]¦{ // |; |, but }{the heart|heart size|it} is {now|today} {normal|within normal limits}[-][!gone]«=»"
  - "{compared with|unlike|in contrast to} {source}, which {showed|demonstrated|had} {thing}[x]¦, {the lungs are now clear[normal]|the pleural spaces are clear[normal]|there is now {placed}[!new]}"
  - "{the |known }{thing} {is|are} {better|only} {seen|demonstrated|shown} on {the recent |}CT and {cannot be seen here|is not visible today|are not evident on this film}[-]"
  - "{recalled}¦{; |, but | // }{the lungs are now clear|the angles are sharp today|today's film is clear|the pleural spaces are clear now}[normal]"
  - "{the |known |CT-proven }{thing}{| seen on {source}| shown by CT} {is not visible on this film|cannot be seen here|is radiographically occult|is not apparent on the radiograph|is below the resolution of this study}[-]"
  - "{the |}{thing} is {again seen[!unchanged]|visible|present} {and is|but is|,} better {shown|characterised|assessed} on {the |}CT"
  - "{follow-up of|f/u of|known case of|treated for|on treatment for|at risk of|referred with|admitted with|work-up for} {thing}[x][none]"
  - "{I was concerned for|there was clinical suspicion of|he was treated for presumed|at diagnosis of|despite the history of|she presented with symptoms of} {bare}[x]¦{; however,|, but|,| and} {the |a }{chest x-ray|radiograph|film} {showed {placed}|was normal[normal]|showed no {bare}[-]}"
  - "{urgent|critical|unexpected} {results|findings} ({bare}, {bare}, {bare}) are {telephoned|communicated|flagged} {by policy|to the referrer as a matter of routine}[x][none]"
  - "{the |}{lung apices|SIDE costophrenic angle|SIDE lung base|lateral chest wall} {is |are |}{partly |partially |}{outside|out of|beyond|not included in|at the edge of} the {examination range|field of view|image|film}[none]"
  - "{{lead|gonadal|thyroid|abdominal} {shielding|apron|protection} {used|was applied|in place}|the patient is {skeletally mature|a child|edentulous|of slim build}|the {physes|growth plates} are {open|not yet fused|normal for age}}[none]"
  - "{no|there are no} {previous|prior|earlier} {studies|examinations|images} {in|on} {PACS|the PACS system|the RIS|the archive|the system}[none]"
corrected:
  - "{this should read|it should read|the report should say|please read|correction:|the correct wording is|should be} {{before} {{shadow}|{disease}|{lesion}}|SIDE[/SIDE] {pleural}}[!replaces]"
  - "the {{pleural}|{shadow}|{lesion}} is {|actually |in fact }on the SIDE[/SIDE][!replaces]¦{, not the| and not on the| rather than the} OTHER[/OTHER][-]«=»"
  - "{for|instead of|in place of} OTHER {lower lobe|upper lobe|basal} {{shadow}|{disease}}[x]¦{ please read| read|, read} SIDE[/SIDE] {lower lobe|upper lobe|basal}[!replaces]«=»"
  - "OTHER {lower lobe|upper lobe|basal} {{shadow}|{disease}|{lesion}}[x]¦ // {correction:|erratum:|addendum:|} {for OTHER{| lower lobe} {please |}read|this should read|the side is in fact the|it is actually on the} SIDE[/SIDE]{| lower lobe}«=»"
  - "{there is a |}OTHER, {correction|sorry|I mean|rather}, SIDE[/SIDE] {pleural}"
  - "the {reported|described|questioned} {thing} {is withdrawn|is retracted|was an artifact|is not confirmed|was reported in error|is not real|was a skin fold}[-]"
mimic:
  - "{a skin fold|an ECG electrode|a nipple shadow|overlying breast tissue|a button|the scapula|a hair braid|a rib end|a fat pad|clothing} {|over the SIDE chest |on the SIDE }{mimics|simulates|imitates|gives the false impression of|should not be mistaken for|projects there and looks like} {a |}{bare}[-]"
  - "the {apparent|suspected|seeming} {bare} {is|is due to|represents} {a skin fold|rotation|overlying soft tissue|{innocent}}[-]"
  - "the «-Cardiomegaly:{heart|heart size|cardiac silhouette}» {is|appears} {magnified|exaggerated|accentuated|made to look large} by {the AP projection|technique|the supine position|a shallow breath}"
  - "{the |paired |}{round|nodular|small} {shadows|densities} {at the bases|over the lower zones} {are|represent|are due to} the «Nipple Shadow:nipples»"
  - "the «-Cardiomegaly:heart» {is|appears|remains} {small|narrow|slender|tiny|rather small|drop-shaped}"

# ---- Sides that are only implied

sided:
  - "{amount}SIDE[/SIDE] {pleural}¦ {with|and} {adjacent|associated|underlying|accompanying|overlying|ipsilateral|compressive} {{disease}|{shadow}}[/SIDE]"
  - "{«Fracture/ribs:fractures» of {the |}SIDE[/SIDE] ribs {3-6|4 to 8}|{placed_on_side}}¦{ and| with|,} {a |}contralateral[/OTHER] {bare_sided}"
  - "SIDE[/SIDE] {pleural}¦ {and|with} {a |}{contralateral[/OTHER]|ipsilateral[/SIDE]} {pleural}"
  - "{sure_shadow} {|with air bronchograms |with loss of the SIDE hemidiaphragm }{in keeping with|consistent with|due to} {before} {disease}"
  - "on the SIDE[/SIDE]{,|:| side} {|there is }{bare_sided}{ and|,| with} {bare_sided}"
  - "{large[/large]|moderate[/moderate]} SIDE[/SIDE] {pleural}¦ with OTHER lower lobe[/lower lobe/OTHER] {disease}¦ and SIDE upper lobe[/upper lobe/SIDE] {shadow}"
  - "{sure_shadow} in the SIDE {middle|lower} {field|zone} and {in the OTHER lower field|at the OTHER base}[/bilateral]{dash}{sure}{diagnosis}"
  - "«Effusion:fluid» in {the SIDE pleural {cavity|space}[/SIDE]|both pleural {cavities|spaces}[/bilateral]|the pleural cavities[/bilateral]}{|| reaching the {5th|VII} rib}{| // {above it|above the fluid|next to it}, {{adjective} {changes}|{disease}}| with {adjective} {changes} above}"
  - "{{adjective}|{pair}} {changes} {throughout|occupying|involving} the SIDE[/SIDE] {lung|lung fields}¦; the OTHER lung {is clear|is aerated|shows no changes}"
  - "both «Pneumothorax:{pleural air|air}» and «Effusion:fluid» {are seen |}{on the SIDE[/SIDE]|in the pleural space}"
# Each side in a clause of its own.
both_sides:
  - "{large SIDE {and|and a} {small|trace} OTHER {|pleural }«Effusion/SIDE/large;Effusion/OTHER/small:{effusions|effusion}»|moderate SIDE and small OTHER «Pneumothorax/SIDE/moderate;Pneumothorax/OTHER/small:{pneumothoraces|pneumothorax}»}{|¦ with {placed}|¦ with {placed}¦ and {placed}}"
  - "{on_side}¦{; | // }{on_other}"
  - "{on_side}¦{;|,| and} {on_other}"
  - "SIDE[/SIDE] rib «Fracture/ribs:fractures»¦ {and|with} {a |}{contralateral[/OTHER]|ipsilateral[/SIDE]} {pleural}"
  - "{sure_shadow} in the SIDE {zone}[/SIDE]¦ and {sure_shadow} in the OTHER {zone}[/OTHER]¦ - {sure}{{adjective} {changes}|{adjective} bands|{disease}}[/bilateral]"
  - "{placed_on_side}¦{ and| with|, with|;} {a |}{|small }{contralateral[/OTHER]|contralateral[/OTHER]|ipsilateral[/SIDE]} {bare_sided}"
  - "{placed_on_side}¦{ and | with |, | // }{bare_sided} on the {{other|opposite}[/OTHER]|same[/SIDE]} side"
  - "{imaging} {for|to assess|to characterise|is advised for} the {|«#:{length}» }{lesion} {|seen |visible |found }{where}{|| today| on this {film|study}}[followup]"
on_side: "{on the SIDE{|,| side} {sided_reading}|{sided_reading} on the SIDE|SIDE {bare_sided}}[/SIDE]"
on_other: "{on the OTHER{|,| side} {sided_reading}|{sided_reading} on the OTHER|OTHER {bare_sided}}[/OTHER]"
sided_reading: "{{bare_sided}|{sure_shadow}{dash}{sure}{diagnosis}|{|a little |a trace of }«Effusion:fluid»{| with {adjective} {changes}}}"
# One finding in two places. A comparison between places is no change.
spread:
  - "{||multifocal |patchy }{spreading} {in|at|involving} the SIDE {zone} and {|the |in the }OTHER {zone}[/bilateral]{||{dash}{sure}{diagnosis}}"
  - "{spreading} in the SIDE {zone} and {|small |faint }{shadows|ones|more} in the OTHER {zone}[/bilateral]{dash}{sure}{{adjective} {changes}|{disease}}"
  - "{|extensive |diffuse }{bilateral {spreading}|{spreading} in both lungs|{spreading} throughout the lungs}[/bilateral]{,|} {{more|most} {pronounced|marked|prominent|extensive|confluent}|less {severe|marked|dense}|worse|greater|denser|predominantly|mainly|larger|with relative sparing} {on the SIDE|in the SIDE {zone}|at the apices|at the bases|peripherally}"
  - "{several|multiple|scattered} «Nodule/multiple:nodules» in both lungs[/bilateral], the largest in the SIDE {zone} {sized}"
  - "{two|three} «Nodule/multiple:nodules» in the SIDE[/SIDE] {lung|lower lobe}, {the larger|the largest|one} {sized}"
  - "{spreading} in the SIDE {zone} and {zone}[/SIDE]{||{dash}{sure}{diagnosis}}"
  - "{amount}{pleural} on the SIDE[/SIDE]¦{,| and|;} {|with }{{diagnosis}|{spreading}} {on the OTHER|in the OTHER {zone}|at the OTHER base}[/OTHER]"
  - "SIDE[/SIDE] {«Chest Tube:drain» in situ|{pleural}|basal {shadow}}¦ // the {{pleural}|{disease}} on {that|the same} side {is smaller[!better]|persists[!unchanged]|is slight}[/SIDE]"
spreading: "{{shadow}|{shadow}|{disease}}"
zone: "{base|lower zone|mid zone|upper zone|lower lobe|upper lobe|middle field|lower field|mid and lower zones|mid/lower zones|lung}"
placed_on_side: "{SIDE[/SIDE] {bare_sided}|{bare_sided} on the SIDE[/SIDE]|SIDE lower lobe[/lower lobe/SIDE] {disease}}"
bare_sided: "{{shadow}|{disease}|{pleural}}"

# ---- The middle of the film: where it lies says nothing of its width

middle: "{mediastinum|mediastinal shadow|mediastinal silhouette|central shadow|middle shadow|median shadow|central silhouette|mediastinal contour}"
heart: "{heart|heart silhouette|heart shadow|cardiac silhouette|cardiac shadow|heart size|cardiac outline}"
central:
  - "{the |}{middle} {is |}{midline|central|in the midline|centrally placed|in {a |the |}{normal|correct|proper|usual|appropriate} position|{normally|correctly|appropriately} {positioned|placed|situated}|positioned {normally|correctly|adequately}}{|| for the rotation| given the asymmetry}[normal]"
  - "{the |}{middle} {is |}«-Shift/mediastinum:{not displaced|not shifted|undisplaced|non-displaced}»"
  - "{midline|central} {middle}¦, «-Cardiomegaly:{heart}» {normal|not enlarged|appropriate for age}"
  - "{the |}«-Mediastinum/enlarged:{middle}» {is |}{within normal limits|normal|of normal width|not widened|unremarkable|not dilated|slim|narrow|midline and not widened}"
  - "{the |}«Mediastinum/enlarged:{middle}» {is |appears |}{much}{widened|wide|enlarged|broadened|broad}"
  - "{the |}{{middle}|{heart}} {cannot be assessed|is not reliably assessable|is obscured and cannot be judged|is impossible to measure on this view}[none]"
  - "{the |}«{-Cardiomegaly:{heart}» {is normal|is not enlarged}|Cardiomegaly:heart» {is|seems} {enlarged|large}}{dash}{approximate|limited|difficult} {assessment|evaluation} {in|on} {the |this }{AP|supine|portable} {projection|view|position}"
  - "{the |}{middle} is «Shift/mediastinum:{shifted|displaced|deviated}» to the SIDE[/SIDE]"
  - "{{the |}{{heart}|{middle}|cardiomediastinal silhouette} {is |appears |remains }{unchanged|stable|as before|similar}|{stable|unchanged} {{heart}|{middle}}}[same]{||¦{ and|,| with} {placed}}"
  - "{the |}{middle} {is |}{midline|in a normal position}¦{;|,} the «{Cardiomegaly:heart|Cardiac Shadow/enlarged:{heart silhouette|cardiac silhouette}}» {is|appears} enlarged{|| transversely| despite the projection}"

# ---- Advice

imaging: "{CT|chest CT|a CT examination|contrast CT|HRCT|CECT|PET-CT|MRI|ultrasound|cross-sectional imaging|a lateral view|a repeat radiograph|a follow-up X-ray|a control film|a PA film|rib views|an X-ray of the spine|a check X-ray|further imaging|a repeat with nipple markers|follow-up imaging|radiological follow-up}"
other_step: "{clinical correlation|bronchoscopy|biopsy|comparison with previous studies|a respiratory referral|sputum culture|clinical verification|laboratory correlation|drainage|a cardiology consultation|comparison with old films|clinical follow-up|antibiotic treatment}"
when: "{||| in {4-6|six|two} weeks| after treatment| in 3 months| if symptoms persist| if clinically indicated| for further evaluation| to confirm resolution| in case of doubt}"
advised:
  - "{{imaging} {is |}{recommended|advised|suggested|indicated|should be considered|may be helpful|would be appropriate|is needed}|{recommend|suggest|consider|advise|obtain|please arrange} {imaging}|{to be|should be} {verified|checked|monitored|assessed|clarified|followed up} {by|with|in|on} {a planned |}{imaging}|for {imaging}|{for |to be seen at }{PA|radiological|CT} {control|verification}|{please repeat|repeat|check X-ray}|{verification|assessment|evaluation} {|is }{suggested|advised|necessary} {on|in} {a |}{PA|lateral|oblique} {projection|view|film}|consider {assessment|evaluation} in {the |}lateral view|{an image|a film} {marking the nipples|in expiration} is recommended|{lateral|PA|targeted|oblique} X-ray is recommended}{when}[followup]"
  - "{{other_step} {is |}{recommended|advised|suggested|necessary}|{recommend|suggest|consider} {other_step}|for {other_step}|to be compared with {previous examinations|the earlier CT}|see {the |}CT {from|of} ___|follow up {with primary care|in clinic|with the surgeon}|please correlate {clinically|with BNP|with labs}}"
advice_tail: "{ - | - |; |, |-}{advised}"
advice: "{{advised}|{other_step} and {imaging} are {recommended|advised}[followup]|{imaging} {was performed|was recommended last year|has already been done|is not needed|is available for comparison}|no {further imaging|follow-up} is {needed|required}}[none]"
