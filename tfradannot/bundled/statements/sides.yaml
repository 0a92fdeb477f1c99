# Sides that are only implied

sided:
  - "SIDE[/SIDE] {pleural}¦ {with|and} {spreading} {in the lungs|{in the lower {zones|fields}|at the {bases|lung bases}}[/base]|in the upper {lobes|zones}[/upper lobe]}[/bilateral]"
  - "{amount}SIDE[/SIDE] {pleural}¦ {with|and} {adjacent|associated|underlying|accompanying|overlying|ipsilateral|compressive} {{disease}|{shadow}}[/SIDE]"
  - "{sure_shadow} {|with air bronchograms |with loss of the SIDE hemidiaphragm }{in keeping with|consistent with|due to} {before} {disease}"
  - "on the SIDE[/SIDE]{,|:| side} {|there is }{bare_sided}{ and|,| with} {bare_sided}"
  - "{sure_shadow} in the SIDE {middle|lower} {field|zone} and {in the OTHER lower field|at the OTHER base}[/bilateral]{dash}{sure}{diagnosis}"
  - "«Effusion:fluid» in {the SIDE pleural {cavity|space}[/SIDE]|both pleural {cavities|spaces}[/bilateral]|the pleural cavities[/bilateral]}{|| reaching the {5th|VII} rib}{| // {above it|above the fluid|next to it}, {{adjective} {changes}|{disease}}| with {adjective} {changes} above}"
  - "{{adjective}|{pair}} {changes} {throughout|occupying|involving} the SIDE[/SIDE] {lung|lung fields}¦; the OTHER lung {is clear|is aerated|shows no changes}"
  - "both «Pneumothorax:{pleural air|air}» and «Effusion:fluid» {are seen |}{on the SIDE[/SIDE]|in the pleural space}"
# Each side in a clause of its own.
both_sides:
  - "{large SIDE {and|and a} {small|trace} OTHER {|pleural }«Effusion/SIDE/large;Effusion/OTHER/small:{effusions|effusion}»|moderate SIDE and small OTHER «Pneumothorax/SIDE/moderate;Pneumothorax/OTHER/small:{pneumothoraces|pneumothorax}»}"
  - "{on_side}¦{; | // }{on_other}"
  - "{on_side}¦{;|,| and} {on_other}"
  - "{sure_shadow} in the SIDE {zone}[/SIDE]¦ and {sure_shadow} in the OTHER {zone}[/OTHER]¦ - {sure}{{adjective} {changes}|{adjective} bands|{disease}}[/bilateral]"
  - "{placed_on_side}¦{ and| with|, with|;} {a |}{|small }{contralateral[/OTHER]|contralateral[/OTHER]|ipsilateral[/SIDE]} {bare_sided}"
  - "{placed_on_side}¦{ and | with |, | // }{bare_sided} on the {{other|opposite}[/OTHER]|same[/SIDE]} side"
  - "{imaging} {for|to assess|to characterise|is advised for} the {|«#:{length}» }{lesion} {|seen |visible |found }{where}{|| today| on this {film|study}}[followup]"
# Two lines of a list, where the break between them was taken for wrapping.
side_by_side: "SIDE[/SIDE] {region_and_finding}¦{||,} {OTHER[/OTHER]|OTHER[/OTHER]|SIDE[/SIDE]} {region_and_finding}"
region_and_finding: "{{upper lobe[/upper lobe]|lower lobe[/lower lobe]|apical[/apex]|basal[/base]|basilar[/base]} {{one_in_lung}|{one_in_lung}|{shadow}|«Scar:scarring»}|{one_pleural}|{one_sided}}"
on_side: "{on the SIDE{|,| side} {sided_reading}|{sided_reading} on the SIDE|SIDE {bare_sided}}[/SIDE]"
on_other: "{on the OTHER{|,| side} {sided_reading}|{sided_reading} on the OTHER|OTHER {bare_sided}}[/OTHER]"
sided_reading: "{{bare_sided}|{sure_shadow}{dash}{sure}{diagnosis}|{|a little |a trace of }«Effusion:fluid»{| with {adjective} {changes}}}"
# One finding in two places. A comparison between places is no change.
spread:
  - "{||multifocal |patchy }{spreading} {in|at|involving} the SIDE {zone} and {|the |in the }OTHER {zone}[/bilateral]{||{dash}{sure}{diagnosis}}"
  - "{spreading} in the SIDE {zone} and {|small |faint }{shadows|ones|more} in the OTHER {zone}[/bilateral]{dash}{sure}{{adjective} {changes}|{disease}}"
  - "{|extensive |diffuse }{bilateral {spreading}|{spreading} in both lungs|{spreading} throughout the lungs}[/bilateral]{,|} {{more|most} {pronounced|marked|prominent|extensive|confluent}|less {severe|marked|dense}|worse|greater|denser|predominantly|mainly|larger|with relative sparing} {on the SIDE|in the SIDE {zone}|at the apices|at the bases|peripherally}"
  - "{several|multiple|scattered} «Nodule/multiple:nodules» in both lungs[/bilateral], the largest in the SIDE {zone} {sized}"
  - "{spreading} in the SIDE and {|the }OTHER {zone}[/bilateral]"
  - "{both|the two} «Nodule/multiple:{nodules|lung nodules}» {have grown[!worse]|are larger[!worse]|are stable[!unchanged]|are smaller[!better]|look benign}"
  - "{{growth|enlargement}[!worse]|{stability|no growth}[!unchanged]} {of both «Nodule/multiple:nodules»|{indicates|means} a benign «Nodule:nodule»[!anychange]}"
  - "{two|three} «Nodule/multiple:nodules» in the SIDE[/SIDE] {lung|lower lobe}, {the larger|the largest|one} {sized}"
  - "{spreading} in the SIDE {zone} and {zone}[/SIDE]{||{dash}{sure}{diagnosis}}"
  - "{amount}{pleural} on the SIDE[/SIDE]¦{,| and|;} {|with }{{diagnosis}|{spreading}} {on the OTHER|in the OTHER {zone}|at the OTHER base}[/OTHER]"
spreading: "{{shadow}|{shadow}|{disease}}"
zone: "{base|lower zone|mid zone|upper zone|lower lobe|upper lobe|middle field|lower field|mid and lower zones|mid/lower zones|lung}"
placed_on_side: "{SIDE[/SIDE] {bare_sided}|{bare_sided} on the SIDE[/SIDE]|SIDE lower lobe[/lower lobe/SIDE] {disease}}"
bare_sided: "{{shadow}|{disease}|{pleural}}"
