# Context

then: "{on the prior study|on the last film|yesterday|previously|on admission|at the earlier examination|in {March|2019}|before}"
source: "{{the |the |}{prior|previous|earlier|last|preceding|old} {study|film|examination|radiograph|X-ray|exam}|the CT {from|of} {last week|March|___}|{yesterday's|last month's|the admission} film|{the recent|last week's|an outside|the} CT}"
recalled:
  - "{source} {showed|demonstrated|had shown|revealed|reported} {thing}[x]"
  - "{then} there was {thing}[x]"
  - "{source} {showed|demonstrated} {unsided}[x]"
  - "{thing} was {present|seen|noted|described|reported|questioned} {then}[x]"
now:
  - "{it|this|that} {change_after}«=»"
  - "{it|this} {change_after}«=»"
  - "{there has been {complete|full} resolution|today there is none|none is seen now|no recurrence|it is not reproduced today|there is no trace of it today|now resolved|no residual is seen}[-][!gone]«=»"
  - "{there has been|there is|we see} {some improvement[!better]|partial clearing[!better]|progression[!worse]|no change[!unchanged]}«=»"
context:
  - "{recalled}¦ // {now}"
  - "{recalled}¦{ // |; }{today|now|at present}{|,} {terse}"
  - "{recalled}¦{ // | // |; |, and |, but }{now}"
  - "{there is |}{placed} // {it|this} {change_after_present}"
  - "{sure_shadow} {where} {that|which} {resembles|resemble|looks like|suggests} {diagnosis}[?]"
  - "{«Effusion:{fluid|effusion}» {in the SIDE pleural cavity|on the SIDE}|SIDE «Effusion:effusion»}[/SIDE]{|| up to the {4th|6th|VII} rib} // {{{adjective} {changes}|{disease}|{shadow}} {above the fluid|above its level|above it|next to it|adjacent to the fluid|in the compressed lung}|{above|over} the fluid, {{adjective} {changes}|{disease}}}"
  - "{there is |}{sure_shadow} {where} // {this|the appearance|it} {{is likely|is consistent with|most likely represents} {diagnosis}|{may represent|could be|is concerning for} {diagnosis}[?]|is {diagnosis} or {diagnosis}[?]}"
change_after_present: "{is new[!new]|was not {there|evident|present} {then}[!new]|has {much}{grown|increased|worsened}[!worse]|is {much}{smaller|better}[!better]|has {much}{improved|decreased}[!better]|is unchanged[!unchanged]|was also present {then} and looks the same[!unchanged]|is stable[!unchanged]}"
past:
  - "{{follow-up of|f/u of} {bare}|{known case of|treated for|on treatment for|at risk of|referred with|admitted with|work-up for} {thing}}[x][none]"
  - "{I was concerned for|there was clinical suspicion of|he was treated for presumed|at diagnosis of|despite the history of|she presented with symptoms of} {bare}[x]¦{; however,|, but|,| and} {the |a }{chest x-ray|radiograph|film} {showed {placed}|was normal[normal]|showed no {bare}[-]}"
  - "{the |}{lung apices|SIDE costophrenic angle|SIDE lung base|lateral chest wall} {is |are |}{partly |partially |}{outside|out of|beyond|not included in|at the edge of} the {examination range|field of view|image|film}[none]"
  - "{no|there are no} {previous|prior|earlier} {studies|examinations|images} {in|on} {PACS|the PACS system|the RIS|the archive|the system}[none]"

# What another examination showed counts only as far as today's film speaks of it.

seen_elsewhere:
  - "{|the }{known_finding} {shown_on} {other_modality} {is_invisible}[-]"
  - "{{other_modality} {showed|demonstrated|revealed|detected} a {known_finding}{, which|; it| // it| // this|, but it} {is_invisible}|{this radiograph|the plain film|today's film|the present X-ray} {does not show|fails to show|does not demonstrate|does not reproduce} the {known_finding} {shown_on} {other_modality}|{no|there is no} {radiographic|plain film} {correlate|counterpart} for the {known_finding} {shown_on} {other_modality}|the {CT-detected|CT-proven} {known_finding} {is_invisible}}[-]"
  - "{{|the }{healable} {shown_on} {{older_film}|{older_film}|the earlier CT} {has resolved|has since cleared|is no longer present|has gone|has disappeared|is no longer seen}|{older_film} {showed|demonstrated} {healable}{, which|; this| // it} {has now resolved|has since cleared|is no longer present}}[-][!gone]"
  - "{|the }{known_finding} {shown_on} {other_modality} {is also {seen|visible|evident} {on_this_film}|can {also |just |}be {seen|made out} {on_this_film}|is {faintly|just|clearly} visible {on_this_film}|has a radiographic correlate|is confirmed {on_this_film}|is {less well|only faintly} seen {on_this_film}}"
  - "{{other_modality} {showed|demonstrated|revealed} a {known_finding}{, which|; it| // it} is {also visible|visible too|also apparent} {on_this_film}|{this radiograph|today's film} also shows the {known_finding} {shown_on} {other_modality}|{known_finding}, {as also seen|better seen|better characterised|corresponding to that seen} on {other_modality}|{|the }{known_finding} {shown_on} {older_film} {is still present|persists|is again seen}{| today}[!unchanged]}"
  - "{{other_modality}|{older_film}} {showed|had shown|demonstrated|reported} a {known_finding}[x]¦{; | // }{today's film|the present radiograph|this X-ray} shows {«Cardiomegaly:cardiomegaly»|«Edema:pulmonary edema»|«Congestion:vascular congestion»|«Subcutaneous Emphysema:subcutaneous emphysema»|no «-Edema:{edema|oedema}»|no «-Congestion:congestion»|a normal «-Cardiomegaly:heart size»|{tube} in place}"
  - "{{other_modality} {showed|had shown|demonstrated|reported} a {known_finding}|a {known_finding} was {shown_on} {other_modality}|{per|according to} {other_modality}, there was a {known_finding}}[x][none]"
known_finding: "{{|small |tiny }{|SIDE[/SIDE] |SIDE upper lobe[/upper lobe/SIDE] |SIDE lower lobe[/lower lobe/SIDE] }{«Nodule:{nodule|pulmonary nodule|lung nodule}»|«Opacity:ground-glass opacity»|«Consolidation:consolidation»}|{|small[/small] |trace[/small] }{|SIDE[/SIDE] }{«Pneumothorax:pneumothorax»|«Effusion:{effusion|pleural effusion}»}|{|SIDE[/SIDE] }rib «Fracture/ribs:fracture»|SIDE[/SIDE] {lung «Mass:mass»|«Pulmonary Contusion:pulmonary contusion»}|«Mediastinal Emphysema:pneumomediastinum»}"
other_modality: "{CT|the CT|the recent CT|the prior chest CT|the outside CT|HRCT|CECT|the CTPA|PET-CT|the trauma CT|computed tomography|the CT of ___|last week's CT|cross-sectional imaging}"
older_film: "{the {previous|prior|earlier|last} {film|radiograph|X-ray|study}|the admission film|the radiograph of ___|last month's film}"
shown_on: "{seen on|seen on|shown on|described on|reported on|demonstrated on|identified on|noted on|found on|detected by}"
on_this_film: "{on this film|on this radiograph|on the current radiograph|on plain film|on the present X-ray|radiographically|here|on today's study}"
is_invisible: "{{is not {seen|visible|evident|apparent|appreciated|identified|visualised|discernible}|cannot be {seen|identified|made out|appreciated}} {on_this_film}|is radiographically occult|has no radiographic correlate|is too subtle to be seen {on_this_film}|does not show {on_this_film}}"

# A finding that is named once and then referred to without its name

paired_finding: "{«Effusion:{effusions|pleural effusions|pleural fluid}»|«Effusion:{effusions|pleural effusions}»|«Pneumothorax:pneumothoraces»|«Opacity:opacities»|«Infiltrate:infiltrates»|«Consolidation:consolidations»|«Nodule:nodules»}"
earlier_film: "{the {prior|previous|last|earlier} {study|film|radiograph|examination}|{yesterday's|the admission|last week's} film}"
sentence_break: "{ // | // |; }"
side_went: "{has {|now |since |completely }{resolved|cleared|gone|disappeared}[-][!gone]|is no longer {seen|visible}[-][!gone]|{persists|remains|is unchanged|is stable|is as before|is much the same|is still there}[!unchanged]|{is {|slightly |much }{larger|worse}|has {increased|grown|progressed}}[!worse]|{is {|slightly |much }{smaller|better}|has {decreased|improved|regressed|almost resolved}}[!better]}"
that_side: "{the SIDE|the SIDE one|the one on the SIDE|that on the SIDE|the SIDE-sided one}[/SIDE]"
other_side: "{the OTHER|the OTHER one|the one on the OTHER|that on the OTHER|the OTHER-sided one}[/OTHER]"
looked_for: "{«Pneumothorax:pneumothorax»|«Effusion:{pleural effusion|effusion}»|«Consolidation:consolidation»|«Pneumonia:pneumonia»|«Edema:pulmonary {edema|oedema}»|«Pneumoperitoneum:{free air|pneumoperitoneum}»|rib «Fracture/ribs:fracture»|«Nodule:nodules»}"
looked_for_on_a_side: "{«Pneumothorax:pneumothorax»|«Effusion:{pleural effusion|effusion|pleural fluid}»|«Consolidation:consolidation»|«Atelectasis:atelectasis»|«Infiltrate:infiltrate»}"
referred_back:
  - "{{earlier_film} {showed|had|demonstrated} bilateral {paired_finding}|bilateral {paired_finding} {seen|noted|reported} {then}|{as for|regarding|of} the bilateral {paired_finding}}[x]¦{sentence_break}{that_side} {side_went}«=»¦{sentence_break}{other_side} {side_went}«=»"
  - "{of|as for|regarding} the {two|bilateral|known} {«Effusion:{effusions|pleural effusions}»|«Pneumothorax:pneumothoraces»|«Nodule:nodules»}[x]¦, {that_side} {side_went}«=»¦{ and|,|, while|;} {other_side} {side_went}«=»"
  - "the SIDE[/SIDE] {{one_pleural}|{one_in_lung}} {side_went}¦{ // |; |, while |, and |, }{other_side} {side_went}«=»"
  - "{{|there is }{amount}SIDE {one_pleural}|{one_pleural} on the SIDE|{one_in_lung} on the SIDE}[/SIDE]¦{ // |; |, |, but }{{none|none is seen|there is none|nil} on the OTHER[-]|not on the OTHER[-]|{possibly|perhaps|questionably} {also |}on the OTHER{| too}[?]}«=»[/OTHER]"
  - "{no|there is no|no evidence of} {looked_for_on_a_side} on the SIDE[/SIDE][-]¦{ // |; |, but }{{there is some|some is seen|it is present|there is a little} on the OTHER|on the OTHER {it is present|it persists[!unchanged]|it has increased[!worse]|it cannot be excluded[?]|there may be some[?]}}«=»[/OTHER]"
  - "{{the film was {taken|done|requested} to {look for|exclude|check for}|{specifically|carefully} {assessed|searched|reviewed} for|{as for|regarding|as to} the question of|you ask about} {looked_for}|{looked_for} {was queried|was the clinical concern|was looked for}}[x]¦{ // |; |: | - }{{none is {seen|identified|present|found|demonstrated}|there is none|I see none|none seen|no sign of {it|this}}[-]|{this is confirmed|this is indeed present}|{this|it} {cannot be excluded|remains possible}[?]}«=»"
  - "{{earlier_film} {showed|had shown|revealed} SIDE {looked_for_on_a_side}|SIDE {looked_for_on_a_side} was {present|seen|noted} {then}}[x]¦{ // | // |; |, but }{{it|this} {side_went}|{none {remains|is left|is seen today}|nothing of it remains|no trace of it is left}[-][!gone]|{only a little|less of it} remains[!better]|there is {more of it|more} {now|today}[!worse]}«=»[/SIDE]"
  - "{{the CT|a recent CT|the outside CT|ultrasound} {showed|demonstrated|reported} {|a small }SIDE {«Pneumothorax:pneumothorax»|«Effusion:pleural effusion»}|a SIDE {lung «Nodule:nodule»|rib «Fracture/ribs:fracture»} was {seen|found} on CT}[x]¦{ // |; }{it|this} {{is not {visible|seen|appreciable} on {this film|the radiograph|today's study}|cannot be {seen|made out} here}[-]|is {also |faintly |}{visible|seen} on {this film|the radiograph|today's study}}«=»[/SIDE]"
  - "{|there is a }SIDE[/SIDE] {«Effusion:{effusion|pleural effusion}»|«Pneumothorax:pneumothorax»|lung «Nodule:nodule»|«Opacity:opacity»}¦{ // |; |, and }{{a new one has {appeared|developed|formed}[!new]|{there is |}another|{there is |}a second one|a similar one is seen|there may be another[?]} on the OTHER|on the OTHER{,|} {a new one[!new]|there is one too|a similar one}}«=»[/OTHER]"
  - "{there were|the patient had|{earlier_film} showed} bilateral «Chest Tube:{chest tubes|chest drains|pleural drains|pigtail catheters}»[x]¦{sentence_break}{that_side} {has been removed|is out|has been taken out}[-][!gone]«=»¦{sentence_break}{other_side} {{remains|is still in place|is unchanged}[!unchanged]|is kinked[!misplaced]}«=»"
  - "{one_pleural} on the SIDE[/SIDE]¦ and {one_in_lung} on the OTHER[/OTHER][x]¦{sentence_break}the latter {is new[!new]|has {increased|progressed}[!worse]|has {improved|decreased}[!better]|is unchanged[!unchanged]}«=»[/OTHER]"
  - "{looked_for_on_a_side}[x]¦{: |? | - }{SIDE {yes|present}«=»[/SIDE]¦, OTHER {no|none|absent}«=»[-][/OTHER]|none on the SIDE«=»[-][/SIDE]¦, {some|present} on the OTHER«=»[/OTHER]|SIDE {larger[!worse]|smaller[!better]|unchanged[!unchanged]}«=»[/SIDE]¦, OTHER {resolved[-][!gone]|stable[!unchanged]|new[!new]}«=»[/OTHER]}"
