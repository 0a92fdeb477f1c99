# What is seen, a dash, and what it may be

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
