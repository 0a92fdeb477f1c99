# Invented sentences for the `spatial` tagger, as a grammar. Model-written and model-labelled.
#
# A rule is a list of equally likely choices, or one string of choices divided by " | ".
#   {name}         a choice from that rule
#   {a|b|}         a, b or nothing
#   [T1 opacity]   a span of relation 1: Indicator, Negated indicator, Trajector, Landmark, Diagnosis or Hedge
#   [L1T2 apex]    one span in two relations
#   [T1 a~ or ~b]  two spans; what stands between a pair of ~ is in neither

sentence:
  - "{placed}"
  - "{placed}"
  - "{explained}"
  - "{explained}"
  - "{explained}"
  - "{chained}"
  - "{chained}"
  - "{devices}"
  - "{devices}"
  - "{negated}"
  - "{negated}"
  - "{place_first}"
  - "{unplaced}"
  - "{unplaced}"
  - "{{placed}|{chained}|{explained}}{next_sentence}"
  - "{{placed}|{devices}|{explained}}{next_clause}"
  - "{earlier_clause}{{placed}|{devices}|{explained}}"
  - "{changed}"

# Another statement, whose negation or hedge does not reach the relation.
next_clause:
  - "{, and there is no|, but there is no|; no|, with no|; there is no|, and no} {absent}{| or {absent}}{|| is seen| today}"
  - "{, and|;|, while|, but} the {{finding} {gone}|{device} has been removed|{organ} is {state}|{system} are {state}}"
  - "{; otherwise clear|, otherwise unremarkable|, surrounded by {finding}| accompanied by {finding}| containing {finding}}"
earlier_clause:
  - "{No {absent}|There is no {absent}|The {finding} {gone}|The {device} has been removed}{, but|;|, although|; however,|, and} "
  - "{Lungs|Pleura|Bones|Lines and tubes|Mediastinum|Chest wall}: "
  - "The {organ} is {state}{;|, but|, and} "

changed:
  - "{The|} [T1 {||previously seen }{finding}] {not_in1} [L1 {place}] {gone}{||{next_clause}}"
  - "{The|} [T1 {finding}] {seen previously |noted earlier ||}{not_in1} [L1 {place}] {gone}"
  - "{The|} [T1 {finding}] {in1} [L1 {place}] {has|have} {not resolved|not cleared|grown|improved|recurred|partly cleared|decreased}"
  - "{The|} [T1 {{device}|tip|{device} tip}] has {moved|migrated|been advanced|been withdrawn|been pulled back|been repositioned|retracted} [I1 {into|to}] the [L1 {device_place}]"

# The text layer joins these to the sentence before, but a role never lies in another sentence than its indicator.
next_sentence:
  - ". {This|These|Findings|This finding|The appearance} {hedge_verb} {a}{diagnosis}{| or {diagnosis}}"
  - ". {This is|These are} {hedge_adjective} {a}{diagnosis}{| or {diagnosis}}"
  - "{||, with {finding}| and {finding}}"

placed:
  - "{lead}[T1 {findings}] {seen}{in1} [L1 {places}]{tail}"
  - "{lead}[T1 {findings}] {seen}{in1} [L1 {places}]{tail}"
  - "{lead}[T1 {findings}] {seen}{in1} [L1 {places}]{tail}"
  - "{lead}[T1 {changes}] {of1} [L1 {organs}]{tail}"
  - "{lead}[T1 {changes}] {of1} [L1 {organs}]{tail}"
  - "{lead}[T1 {bone_findings}] {{of1}|{in1}} [L1 {bones}]{tail}"
  - "{lead}[T1 {bone_findings}] {seen}{in1} [L1 {bones}]{tail}"
  - "{lead}[H1 {hedge_before}] [T1 {findings}] {in1} [L1 {places}]{tail}"
  - "{lead}[H1 {hedge_before}] [T1 {bone_finding}] {of1} [L1 {bones}]{tail}"
  - "{a}[T1 {finding}] {in1} [L1 {place}] {is [H1 suspected]|[H1 {can not|can't} be {|entirely }{excluded|discounted}]|[H1 cannot be excluded]|[H1 cannot be ruled out]|is [H1 not excluded]|is [H1 possible]|is [H1 questioned]}"
  - "{lead}[T1 {findings}] {seen}[I1 on] the [L1 {{side}|{side_phrase}}]{tail}"
  - "{lead}[T1 {findings}]{,|} {most pronounced|greatest|worst|predominantly|mainly|more marked|most notably|particularly|especially|mostly|most evident} {in1} [L1 {places}]{tail}"
  - "[I1 {In|Within|At|Over}] the [L1 {place}]{,|} there {is|are} {a}[T1 {findings}]{||{explanation}}"
  - "{lead}{finding}{,|} with [T1 {|associated }{changes}] {of1} [L1 {organs}]{tail}"
  - "{lead}{located} {and|and|,} {a}[T1 {change}] {of1} [L1 {organs}]{tail}"
  - "{lead}{located} {and|and|,} {a}[T1 {finding}] {in1} [L1 {places}]{||{explanation}}"
  - "{lead}[T1 {finding}] {seen}{in1} [L1 {place}]{,|} {as well as|and|along with|and also} {a}{located}"
  - "{lead}[T1 {findings}]{,|} [I1 on] the [L1 {side}] {greater than|more than|more so than} {the |}{side}"
  - "{lead}[T1 {bone_finding}] [I1 {of|in}] {one|two|several|some} of the [L1 {|mid |lower }thoracic vertebral bodies]"
  - "{lead}[T1 {finding}] {in1} [L1 {place}] {may be|is|could be} {accentuated|exaggerated|obscured|partly hidden} by {technique|rotation|overlapping ribs|low lung volumes}"
  - "{The|} [T1 previously {seen|noted|described|visualized|identified} {finding}] {in1} [L1 {place}] {is unchanged|persists|has grown|is smaller}"
  - "{finding} with [T1 {findings}] {in1} [L1 {places}]{tail}"
  - "{The|the|} {organ} is {state}{,|} with [T1 {changes}] {of1} [L1 {organs}]"
  - "{No|There is no} {finding}{, but|; however,|, although} there is {a}[T1 {finding}] {in1} [L1 {place}]"
  - "{No change|No significant change|No interval change|Little change} in {the |}[T1 {finding}] {in1} [L1 {place}]"
  - "[T1 {findings}] {in1} [L1 {place}] {has|have} {not changed|not resolved|not cleared|increased|improved|worsened|partially resolved|decreased in size|progressed|nearly resolved}"

explained:
  - "{lead}[T1 {change}] {of1} [L1 {organ}] and [T2 {change}] {of2} [L2 {organ}]{,|} [H1H2 {hedge_adjective}] [D1D2 {diagnoses}]"
  - "{lead}[T1 {finding}] {in1} [L1 {place}]{explanation}{,|} {with|and there is|; also} {a}{located}"
  - "{lead}[T1 {findings}] {seen}{in1} [L1 {places}]{aside}{explanation}{tail}"
  - "{lead}[T1 {findings}] {seen}{in1} [L1 {places}]{aside}{explanation}{tail}"
  - "{lead}[T1 {findings}] {seen}{in1} [L1 {places}]{explanation}"
  - "{lead}[T1 {findings}] {in1} [L1 {places}]{explanation}{second_thought}"
  - "{lead}[T1 {changes}] {of1} [L1 {organs}]{aside}{explanation}{tail}"
  - "{lead}[T1 {changes}] {of1} [L1 {organs}]{explanation}"
  - "{lead}[T1 {bone_findings}] {{of1}|{in1}} [L1 {bones}]{aside}{explanation}"
  - "{lead}[T1 {findings}] {in1} [L1T2 {part}] {of2} [L2 {place}]{aside}{explanation}"
  - "{lead}[T1T2 {finding}] {in1} [L1 {place}] {and|as well as|and also|extending|projecting} {in2} [L2 {place}]{,|} {which |}[H1H2 {hedge_verb}] [D1D2 {diagnoses}]"
  - "{lead}[T1 {finding}] {in1} [L1 {place}]{,|} {which |that |}[H1H2 {hedge_verb}] {a}[D1T2 {diagnosis}] {in2} [L2 {place}]"
  - "{lead}[T1 {change}] {of1} [L1 {organ}]{,|} {with|and} [T2 {finding}~ {versus|or} ~{finding}] {in2} [L2 {place}]"
  - "{lead}[T1 {finding}] {in1} [L1 {place}] {and|with} {a}[T2 {finding}] {in2} [L2 {place}], {which |}[H2 {hedge_verb}] [D2 {diagnoses}]"
  - "{lead}[T1 {finding}] {in1} [L1 {place}]{explanation}{, with|, and|; there is also} [T2 {change}] {of2} [L2 {organ}]"
  - "{lead}{located}{,|} with [H1 {hedge_before}] [T1 {finding}]{,|} {in1} [L1 {place}]"
  - "{Findings|The appearances|These changes|Appearance} [H1 {hedge_verb}] {a}[T1 {finding}] {in1} [L1 {place}]"
  - "{The|} [T1 {finding}] {in1} [L1 {place}] is {|less well seen|not as well seen|faint|smaller} {today|on this study|} and [H1 {hedge_verb}] [D1 {diagnoses}]"
  - "{lead}[T1 {finding}]{,|} [H1 {hedge_adjective}] [D1 {diagnosis}]{,|} {seen}{in1} [L1 {place}]"

chained:
  - "{lead}[T1 {findings}] {seen}{in1} [L1T2 {part}] {of2} [L2 {place}]{tail}"
  - "{lead}[T1 {findings}] {seen}{in1} [L1T2 {part}] {of2} [L2 {{place}|{bone}|{organ}}]{tail}"
  - "{lead}[T1 {bone_finding}] {of1} [L1T2 {part}] {of2} [L2 {bone}]{tail}"
  - "{lead}[T1 {finding}] {in1} [L1T2 {place}] {[I2 along] the [L2 {part}]|[I2 between] the [L2 {rib_number} and {rib_number} {|anterior |posterior }ribs]|[I2 at] the level of the [L2 {landmark_point}]}{||{explanation}}"
  - "{lead}[T1T2 {findings}] {seen}{in1} [L1 {place}]{,|} {and|as well as|and to a lesser extent|and also|extending} {in2} [L2 {place}]{tail}"
  - "{lead}[T1T2 {finding}] {in1} [L1 {place}]{,|} {projecting|projected|located|lying} {in2} [L2 {{bone}|{organ}}]"
  - "{lead}[T1T2 {finding}] {extends|extending|radiating|running} [I1 from] the [L1 {{place}|{organ}}] [I2 to] the [L2 {{place}|{organ}}]"
  - "{lead}[T1 {finding}] {in1} [L1 {place}]{,|} {and|with|as well as} {a}[T2 {finding}] {in2} [L2 {places}]{tail}"
  - "{lead}[T1 {change}] {of1} [L1 {organ}]{,|} {and|with} [T2 {changes}] {of2} [L2 {organs}]{tail}"
  - "{lead}[T1 {findings}] {in1} [L1 {place}]{,|} {and|with} [T2 {change}] {of2} [L2 {organ}]"
  - "{lead}[T1 {change}] {of1} [L1 {organ}]{,|} {and|with} [T2 {bone_finding}] {{of2}|{in2}} [L2 {bones}]"
  - "{lead}[T1 {finding}] {in1} [L1T2 {part}] {of2} [L2 {place}]{,|} {and|with} [T3 {change}] [I3 of] the [L3 {organ}]"
  - "{lead}[T1 {finding}] {in1} [L1 {place}], [T2 {finding}] {in2} [L2 {place}]{,|} and [T3 {change}] [I3 of] the [L3 {organ}]"

devices:
  - "{lead}[T1 {device}] {ends}{at1} [L1 {device_place}]{tail}"
  - "{The|A|} [T1 {device}{| tip}] {ends}{at1} [L1 {device_places}]{tail}"
  - "{The|} [T1 {device}{| tip}] {ends}{distance} [I1 {above|below|from|beyond|proximal to|distal to|superior to}] the {level of the ||}[L1 {landmark_point}]{tail}"
  - "{lead}{device} {is seen |is in place |in situ |is noted |has been placed ||}{with|, with} {its |the |}[T1 {tip}] {ending}{at1} [L1 {device_places}]{tail}"
  - "{lead}{device} {with|, with|,} [T1 {tip}] {ending}{distance} [I1 {above|below|from}] the [L1 {landmark_point}]"
  - "{The|} [T1 tip] of the {device} {ends}{at1} [L1 {device_place}]"
  - "{The|} [T1 {device}] {courses|passes|extends|travels|descends} [I1 {below|through|beneath|along|across|past}] the [L1 {diaphragm|esophagus|oesophagus|left hemidiaphragm|mediastinum|chest wall}]{,|} with {its |the |}[T2 {tip}] {ending}{in2} [L2 {device_place}]"
  - "{The|} [T1T2 {device}] {courses|passes|extends} [I1 {below|through|along}] the [L1 {diaphragm|esophagus|mediastinum}] {and terminates|and ends|and|} [I2 {in|into|within}] the [L2 {device_place}]"
  - "{lead}[T1 {device}] {in1} [L1 {place}] with [T2 {tip}] {ending}{in2} [L2 {device_places}]"
  - "{lead}[T1 {implant}] {seen}{in1} [L1 {{places}|{bones}|{organ}}]{tail}"
  - "{The|} [T1 {device} tip] {ends}{at1} [L1T2 {part}] {of2} [L2 {device_place}]"

negated:
  - "{no} [T1 {absent_findings}] {seen}{not_in1} [L1 {{either_place}|{places}|{places}}]{|||{tail}}"
  - "{no} [T1 {absent_findings}] {seen}{not_in1} [L1 {{either_place}|{places}}]"
  - "{no} [T1 {changes}] [N1 of] the [L1 {organs}]{| is seen| is identified}"
  - "{no} [T1 {bone_findings}] [N1 {of|in|involving}] the [L1 {bones}]{| is seen| is identified}"
  - "{no} [T1 {absent_findings}] {seen}[N1 on] {the [L1 {side}]|[L1 either side]|the [L1 {side_phrase}]}"
  - "{no} [T1 {free air|free gas|free intraperitoneal air|pneumoperitoneum|subphrenic gas|gas}] {seen}[N1 {under|beneath|below|underneath}] the [L1 {diaphragm|hemidiaphragms|right hemidiaphragm|domes}]"
  - "{The|} [T1 {||previously seen |previously noted |previously described }{finding}] {not_in1} [L1 {place}] {gone}"
  - "{The|} [T1 {{device}|{implant}}] {not_in1} [L1 {{place}|{device_place}}] {has been removed|is no longer seen|was removed|is no longer present}"
  - "{Interval resolution|Resolution|Complete resolution|There has been resolution|Interval clearing|Absence} of {the |}[T1 {finding}] {not_in1} [L1 {place}]"
  - "{no} [T1 {finding}] {not_in1} [L1 {place}] to {suggest|indicate} {diagnosis}"
  - "{lead}[T1 {finding}] {in1} [L1 {place}]{,|} {with no|without|but no|and no|without evidence of} [T2 {change}] [N2 of] the [L2 {organ}]"
  - "{lead}{finding}{,|} {with no|without|but no} [T1 {changes}] [N1 of] the [L1 {organ}]"
  - "{no} [T1 {finding}] {not_in1} [L1T2 {part}] {of2} [L2 {place}]"
  - "{no} [T1 {finding}] {not_in1} [L1 {place}]{, but there is|; there is|, although there is} [T2 {finding}] {in2} [L2 {place}]"

place_first:
  - "{The|} [L1 {system}] {are|appear|remain} {state}{,|} [N1 without] {evidence}[T1 {absent_findings}]"
  - "{The|} [L1 {system}] {are|appear} {state}{,|} [N1 with] no {evidence}[T1 {absent_findings}]"
  - "{The|} [L1 {system}] are [N1 without] {evidence}[T1 {absent_findings}]"
  - "{The|} [L1 {system}] {are|appear|remain} {|grossly |otherwise |well expanded and }{clear|free} [N1 of] {any ||}[T1 {absent_findings}]"
  - "[L1 {Stable|Enlarged|Mildly enlarged|Unchanged|Stable appearing|Normal} {heart|chest|mediastinum|cardiac silhouette|mediastinal contours}] {[N1 without] {evidence}[T1 {absent}]|[I1 with] [T1 {findings}]}"
  - "{The|} [L1 {organ}] is {state}{,|} [N1 without] {evidence}[T1 {{absent_findings}|{change}}]"
  - "{The|} [L1 {{organ}|{system}}] {is|are} {abnormal_state}{,|} [I1 with] [T1 {findings}]{||{explanation}}"
  - "[L1 {Hyperexpanded|Clear|Hyperinflated|Well expanded|Hypoinflated|Emphysematous} lungs] [N1 without] {evidence}[T1 {absent_findings}]"
  - "[L1 {Tortuous|Ectatic|Unfolded|Prominent} {thoracic |}aorta] [I1 with] [T1 {calcification|atherosclerotic calcifications|mural calcification|atherosclerosis}]"

unplaced:
  - "{lead}{finding} with {finding}{| and {finding}}"
  - "{lead}{finding}{,|} {which |}{hedge_verb} {diagnosis}{| or {diagnosis}}"
  - "{lead}{finding}{,|} {hedge_adjective} {diagnosis}{tail}"
  - "{lead}{finding}{,|} without {evidence}{finding}"
  - "{lead}{{located}|{elevated|blunted|obscured|raised} {side} {hemidiaphragm|costophrenic angle}} with {hedge_before} {{located}|{finding}}"
  - "{Stable|Unchanged|Normal} {organ} with normal {heart size|vascularity|contours}{|, {located} {hedge_verb} {diagnosis}}"
  - "{lead}{finding}{tail}"
  - "{lead}{finding} {tail}"
  - "{No|There is no} {evidence|sign|suggestion|radiographic evidence|definite evidence} of {finding}{| or {finding}}"
  - "{The|} {organ} is {within normal limits|normal in size|normal in size and contour|stable in appearance|at the upper limit of normal|unchanged in configuration|normal in caliber|enlarged in size}{tail}"
  - "{Normal|Stable|Unchanged} {size|appearance|contour|position|configuration} of the {organ}"
  - "{The|} {size|appearance|position|remainder|rest} of the {{organ}|{system}} is {state}"
  - "{The|} {device} {is|remains|} in {place|situ|stable position|good position|satisfactory position|appropriate position|unchanged position}{tail}"
  - "{The|} {device} {is|remains|} {in place|in situ}"
  - "{Interval|} {removal|placement|insertion|repositioning|advancement} of {the|a} {device}{tail}"
  - "{Interval|Slight|Marked|No} {increase|decrease|improvement|change|reduction} in {size of |extent of ||}{the |}{finding}"
  - "{Interval|Partial|Complete} {resolution|development|progression|worsening|clearing} of {the |}{finding}"
  - "{study} of the {chest|thorax|chest|abdomen|ribs|shoulder|spine} {is recommended|was obtained|is advised for further evaluation|would be helpful|shows {finding}|demonstrates {finding}|showing {finding}}"
  - "{study} {of a {age} {man|woman|patient|child}|on admission|at presentation|on day {number}|at {number} weeks|after treatment|in the supine position|of the patient} {shows|showing|demonstrates|revealed} {finding}{| with {finding}}"
  - "{Recommend|Suggest|Consider} {follow-up|repeat imaging|CT|a repeat film} {in {number} weeks|in {number} months|to document resolution|to exclude {diagnosis}|with contrast|at a later date|within {number} days}"
  - "{Findings|Results} {were|} {discussed with|communicated to|called to|reviewed with} {the referring team|the nurse|the ward doctor} {at {number} pm|on the same day|by telephone at the time of reading}"
  - "{Evaluation|Assessment|Visualization} of the {{place}|{organ}} is limited {due to|by|because of} {rotation|low volumes|body habitus|overlying leads|motion}"
  - "{Findings|Appearances|Changes|Features} {are |}{in keeping with|consistent with|suggestive of|of|typical of|due to|secondary to} {diagnosis}{tail}"

# Indicators
in1: ["[I1 {in}] {the}", "[I1 {in}] {the}", "[I1 in] {the}", "[I1 in] {the}", "[I1 {in|at|within|over}] {near}"]
in2: ["[I2 {in}] {the}", "[I2 in] {the}"]
not_in1: ["[N1 {in|in|in|within|at|over|involving|overlying|along|throughout}] {the}"]
of1: ["[I1 of] {the}"]
of2: ["[I2 of] {the}"]
at1: ["[I1 {in|in|at|at|within|over|overlying|near|into}] {the}", "[I1 {in|at|over|near}] {{the}|{near}}"]
in: "{within|at|over|overlying} | {within|at|over} | {within|at|throughout|along|involving} | {along|involving|near|on} | {rare_in}"
rare_in: >-
  adjacent to | above | below | behind | beneath | under | underneath | around | surrounding | about | between | across |
  upon | inside | beside | alongside | next to | posterior to | anterior to | superior to | inferior to | lateral to |
  medial to | distal to | proximal to | superolateral to | close to | abutting | approximating | overlies | overlie |
  through | into | towards | toward | affecting | against | outside
the: ["the", "the", "the", "the", ""]
near: the region of the | the level of the | the expected location of the | the area of the | the expected region of the
a: ["a ", "an ", "", "", ""]

# Wording round the spans
lead:
  - ""
  - ""
  - ""
  - "{A|An|The|Some} "
  - "There {is|are|is a|is an|is some|is also|are also|remains|was|is again|is now|has been|appears to be} "
  - "There {is|are|is a} "
  - "{Again seen is|Again noted are|Note is made of|Also noted is|Redemonstration of|Incidental note is made of|There is evidence of|Evidence of|Findings of|Note the|Note} {a}"
  - "{Interval development of|Interval increase in|Interval improvement in|Slight decrease in|Increase in size of|Interval placement of|Stable appearance of|Progression of|Persistence of} {the |a |}"
  - "{study} {shows|showing|demonstrates|demonstrating|reveals|revealed|showed|revealing|depicts|confirms|displays|disclosed|taken on day {number} showing|of the chest shows|on admission showed|of a {age} patient showing} {a}"
  - "{Initial|Repeat|Postoperative|Plain|The|A|Supine|Erect} {chest X-ray|chest radiograph|film|radiograph} {shows|showing|revealing|revealed|demonstrating|demonstrated} {a}"
  - "{Compared with the prior study,|In the interval,|On the lateral view,|In addition,|Otherwise,|However,|Since yesterday,|As before,} there {is|are} {a}"
seen:
  - ""
  - ""
  - ""
  - "{is|are} {seen|noted|present|identified|again seen|again noted|visualized|demonstrated|evident|visible|observed|appreciated|also seen|now seen|redemonstrated|apparent|detected|found} "
  - "{seen|noted|present|located|projecting|projected|projects|persists|persist|remains|remain|lies|has developed|have appeared|is|are|is located|extending|situated|scattered|centered} "
aside:
  - ""
  - ""
  - ""
  - ""
  - "{ on the lateral view| is unchanged and| is stable and| is nonspecific and| is new and|, unchanged from the prior study|, new since the last film| unchanged| is less distinct on this study and| in this {child|patient}| again noted| are again seen| is noted| is present|, measuring {number} mm| is nonspecific but| bilaterally}"
tail:
  - ""
  - ""
  - ""
  - ""
  - ""
  - "{ is| are|,| appears| remains} {unchanged|stable|new|improved|again seen|noted|more conspicuous|slightly larger|similar|present|less prominent}{|| from the prior study| since the previous film| in appearance| in the interval| compared to yesterday| in size| on this examination}"
  - " {on the lateral view|on the frontal projection|as before|as described above|bilaterally|posteriorly|laterally|at this time|in this patient with known {diagnosis}|in the setting of {diagnosis}|in this {febrile child|young adult|smoker}|over {two years|the last week|time}|in the form of {finding}|at the edge of the film|(arrow)|(white arrows)|(arrowheads)|for age|on today's study|measuring {number} cm|measures up to {number} mm|as well}"
  - "{,|} {with|without|with no|with associated} {finding}"
  - "{, {hedge_adverb} {unchanged|stable|chronic|old|new|benign|longstanding|present before}|, {best|better|XXXX} {seen|appreciated|visualized|demonstrated} on the {lateral|frontal} view|, with {hedge_before} {located}}"
  - "{,|;} {recommend CT of the chest|follow-up is advised|correlate clinically|not seen on the prior study|of uncertain significance|not significantly changed|no pneumothorax|best seen on the lateral film}"
explanation:
  - "{,|} {which |that |||}[H1 {hedge_verb}] [D1 {diagnoses}]"
  - "{,|} {which |that |||}[H1 {hedge_verb}] [D1 {diagnoses}]"
  - "{,|} {which |that |||}[H1 {hedge_verb}] [D1 {diagnoses}]"
  - "{,|,|| is| are|, which is|, findings} [H1 {hedge_adjective}] [D1 {diagnoses}]"
  - "{,|,|| is| are|, which is} [H1 {hedge_adjective}] [D1 {diagnoses}]"
  - "{,|} [H1 {hedge_adverb}] [D1 {diagnoses}]"
  - "{,|} [H1 {hedge_adverb} {representing|reflecting|due to|related to|secondary to|from|indicating|on the basis of}] [D1 {diagnoses}]"
  - "{{,|} {due to|related to|secondary to|from} [D1 {diagnosis}]|, [D1 {diagnosis}~ versus ~{diagnosis}]| ([H1 {hedge_adverb}] [D1 {diagnosis}])}"
second_thought:
  - "{,|;} {although|though|but|however,|however} {a}[D1 {diagnosis}] {[H1 cannot be excluded]|[H1 cannot be entirely excluded]|[H1 cannot be ruled out]|is [H1 not excluded]|is also [H1 possible]}"
  - "{,|} {or |}[H1 {less likely|possibly|alternatively|differential includes|differential diagnosis includes}] [D1 {diagnoses}]"
  - "{,|} {but|although|and} [H1 {hedge_verb}] [D1 {diagnosis}]"
  - " {rather than|superimposed on|given the history of|in a patient with} {diagnosis}"
hedge_verb:
  - "{may|could|might|may also|could also|can} {represent|reflect|indicate|be|be due to|be secondary to|be related to|relate to|be consistent with|be compatible with|suggest|have been due to|have been secondary to|be partly due to|correspond to|be caused by}"
  - "{may|could} {represent|reflect}"
  - "{likely|probably|most likely|possibly|presumably|XXXX|most XXXX} {represents|represent|reflects|reflect|indicates|relates to}"
  - "{suggests|suggest|favors|favours|raises concern for|raises the possibility of|raise the question of|appears to be|appears to represent}"
hedge_adjective:
  - "{|||most |more |possibly }{consistent with|compatible with|suggestive of|in keeping with}"
  - "{concerning for|suspicious for|worrisome for|suggesting|indicative of|favored to represent|thought to represent|felt to represent|favoring|suspicious of|highly suggestive of|likely to be|presumed to be|raising concern for|highly concerning for|equivocal for|typical of|s/o}"
hedge_adverb: likely | likely | probably | possibly | most likely | presumably | perhaps | question | query | ? | XXXX | XXXX | most XXXX
hedge_before: possible | probable | questionable | suspected | likely | presumed | possibly | probably | suggestion of | question of | equivocal | concern for
"no": >-
  No | No | No | There is no | There are no | No evidence of | There is no evidence of | Negative for | No signs of |
  I see no | Without | Specifically, no | Again, there is no | {study} shows no
evidence: ["", "", "", "evidence of ", "evidence for ", "signs of ", "any ", "radiographic evidence of "]
gone: >-
  has resolved | have resolved | is no longer seen | is no longer visible | has cleared | has completely resolved |
  is not seen | has disappeared | is absent | are no longer identified | is no longer evident
state: >-
  clear | clear | normal | intact | unremarkable | well expanded | stable | within normal limits | grossly intact |
  hyperinflated | clear bilaterally | well aerated | normally inflated | otherwise clear | mildly hypoinflated
abnormal_state: hyperexpanded | tortuous | hypoinflated | enlarged | hyperinflated | osteopenic | prominent | mildly ectatic | emphysematous
study: >-
  Chest radiograph | Chest X-ray | CXR | Frontal radiograph | Portable film | CT | PA view | Plain radiograph |
  Posteroanterior chest radiograph | Follow-up film | Lateral view | AP view | The radiograph | Two views
age: ["{number}-year-old"]
number: 1 | 2 | 3 | 4 | 5 | 6 | 8 | 12 | 15 | 24 | 1.5 | 2.3 | 4.5
side: left | right
side_phrase: left side | right side
distance: ["{|approximately |about |just }{number} {cm|mm} ", "{number} cm ", "{just|well|immediately} ", ""]
ends:
  - ""
  - "{terminates|ends|is|lies|sits|projects|is seen|is positioned|is located|remains|now terminates|is coiled|terminating|is seen terminating|is projected|resides|has been advanced and ends} "
ending: ["", "", "{terminating|projecting|ending|lying|located|positioned|seen|projected|now} "]
tip: tip | tip | tip | distal tip | catheter tip | leads | lead tips | side port | side hole | distal end | electrodes | single lead

# Findings
findings:
  - "{finding}"
  - "{finding}"
  - "{finding}"
  - "{finding}~ {and|or|and/or|/|and a|versus} ~{finding}"
  - "{~{area|areas|focus|foci|a small amount|a patch|a region|a few areas|a band|a small area} of ~{finding}|{finding}|{finding}~, ~{finding}~{,|} and ~{finding}}"
located: ["{|{degree} }{region} {lesion}", "{cardiomegaly|low lung volumes|mediastinal calcifications|hiatal hernia|aortic ectasia}"]
absent_findings:
  - "{absent}"
  - "{absent}~ or ~{absent}"
  - "{absent}~, ~{absent}~{,|} or ~{absent}"
absent: ["{|focal |acute |definite |suspicious |large |significant |new |visible |active |discrete }{lesion}"]
finding:
  - "{lesion}"
  - "{degree} {lesion}"
  - "{look} {lesion}"
  - "{degree} {look} {lesion}"
  - "{{degree} {look} {look}|{degree}, {look}|{look} and {look}|{degree} {region}|{region}|{size}|{degree} {size} {look}} {lesion}"
size: ["{number} {mm|cm}", "{number} x {number} cm", "{number}-{mm|cm}"]
degree: >-
  mild | minimal | small | large | moderate | stable | new | persistent | increased | extensive | severe | subtle |
  faint | tiny | multiple | several | few | numerous | residual | worsening | increasing | decreased | improving |
  unchanged | marked | slight | trace | massive | chronic | old | vague | single | two | innumerable | prominent |
  mild to moderate | slightly increased | mildly increased | very small | moderate-sized | developing | additional |
  significant | gross | huge | early | recurrent | progressive | solitary
look: >-
  patchy | streaky | linear | nodular | focal | diffuse | hazy | ill-defined | well-defined | rounded | round | dense |
  calcified | irregular | spiculated | cavitary | reticular | reticulonodular | interstitial | alveolar | airspace |
  ground-glass | bandlike | band-like | platelike | discoid | subsegmental | confluent | homogeneous | heterogeneous |
  inhomogeneous | lobulated | loculated | wedge-shaped | thick-walled | thin-walled | scattered | coarse | fibrotic |
  curvilinear | oval | masslike | well-circumscribed | noncalcified | miliary | cystic | metallic | radiopaque |
  parenchymal | pleural-based | multifocal | asymmetric | fluffy | triangular | benign-appearing | soft tissue
region: >-
  left | right | bilateral | bibasilar | perihilar | apical | biapical | left basilar | right-sided | left-sided |
  retrocardiac | peripheral | central | subpleural | right upper lobe | left lower lobe | pulmonary | pleural | hilar
lesion: >-
  opacity | opacity | opacities | opacities | opacification | consolidation | infiltrate | infiltrates | infiltration |
  nodule | nodules | mass | masses | lesion | lesions | density | densities | shadow | shadowing | shadows | haziness |
  atelectasis | scarring | scar | fibrosis | granuloma | granulomas | granulomata | calcification | calcifications |
  airspace disease | air space disease | pneumonia | effusion | pleural effusion | pleural effusions | fluid |
  fluid collection | pneumothorax | hydropneumothorax | edema | oedema | pulmonary edema | cavity | cavitation | cyst |
  bulla | bullae | blebs | lucency | hyperlucency | air | gas | air-fluid level | air bronchograms | bronchiectasis |
  emphysema | subcutaneous emphysema | emphysematous changes | pleural thickening | pleural plaques | volume loss |
  collapse | lymph nodes | lymphadenopathy | adenopathy | markings | interstitial markings | peribronchial cuffing |
  bronchial wall thickening | honeycombing | reticulation | nodularity | vascular congestion | septal lines |
  abnormality | postsurgical changes | postoperative changes | foreign body | tumor | tumour | abscess | metastases |
  hernia | disease | swelling | crowding | pneumomediastinum | haemothorax | radiolucency | cardiomegaly
changes: ["{change}", "{change}", "{change}", "{change}~ {and|or|and/or} ~{change_noun}"]
change: ["{change_noun}", "{change_degree} {change_noun}", "{change_degree} {change_noun}"]
change_degree: >-
  mild | marked | slight | stable | minimal | moderate | persistent | chronic | new | severe | partial | complete |
  increased | unchanged | mild rightward | leftward | diffuse | focal | progressive | stable mild | smooth | subtle
change_noun: >-
  elevation | blunting | flattening | enlargement | widening | prominence | tortuosity | ectasia | calcification |
  deviation | shift | displacement | obscuration | obliteration | effacement | thickening | opacification | collapse |
  consolidation | hyperinflation | hyperexpansion | eventration | dilatation | dilation | narrowing | fullness |
  unfolding | tenting | retraction | silhouetting | distension | engorgement | atelectasis | compression | aneurysm |
  atherosclerotic calcification | indistinctness | bulging | depression | herniation | hypoplasia | whiteout
bone_findings: ["{bone_finding}", "{bone_finding}", "{bone_finding}~ {and|or} ~{bone_noun}"]
bone_finding: ["{bone_noun}", "{bone_degree} {bone_noun}", "{bone_degree} {bone_degree} {bone_noun}"]
bone_degree: >-
  mild | old | healed | acute | displaced | nondisplaced | minimally displaced | multilevel | chronic | remote | severe |
  moderate | comminuted | healing | age-indeterminate | stable | advanced | multiple | anterior | subacute | minor
bone_noun: >-
  fracture | fractures | degenerative changes | degenerative change | deformity | compression deformity |
  compression fracture | wedging | osteophytes | spondylosis | scoliosis | dextroscoliosis | levocurvature | kyphosis |
  osteopenia | demineralization | lytic lesion | sclerosis | sclerotic focus | erosion | destruction | dislocation |
  arthritis | osteoarthritis | arthritic changes | spurring | height loss | disc space narrowing | callus | notching |
  bony abnormality | resection | fusion
diagnoses:
  - "{one_diagnosis}"
  - "{one_diagnosis}"
  - "{one_diagnosis}~ {or|or|versus|and/or|and|/|vs} ~{one_diagnosis}"
  - "{{one_diagnosis}~ or ~{diagnosis}|{diagnosis}~, ~{diagnosis}~{,|} {or|and/or} ~{diagnosis}}"
one_diagnosis: ["{diagnosis}", "{diagnosis}", "{diagnosis}", "~{a|an|a|some|an area of|a focus of|a component of|a combination of} ~{diagnosis}"]
diagnosis:
  - "{disease}"
  - "{disease}"
  - "{{disease}|{finding}|{|chronic |underlying }{changes|sequela|sequelae} of {prior |chronic |old |}{disease}}"
  - "{early|chronic|developing|superimposed|mild|small|old|prior|underlying|residual|acute|atypical|focal|known|resolving|recurrent|healed|left lower lobe|small left|subsegmental} {disease}"
disease: >-
  atelectasis | atelectasis | pneumonia | pneumonia | scarring | infection | aspiration | edema | pulmonary edema |
  effusion | pleural effusion | pleural fluid | pleural thickening | malignancy | neoplasm | lung cancer | metastasis |
  metastatic disease | granuloma | granulomatous disease | granulomatous infection | tuberculosis | sarcoidosis |
  fibrosis | emphysema | COPD | heart failure | contusion | hemorrhage | haemorrhage | infarct | abscess | empyema |
  lymphadenopathy | lymphoma | nipple shadow | artifact | summation artifact | skin fold | bone island | hiatal hernia |
  epicardial fat pad | aneurysm | goiter | injury | trauma | surgery | infiltrate | consolidation | airspace disease |
  bronchitis | bronchiectasis | pneumonitis | radiation change | interstitial lung disease | pulmonary hypertension |
  vascular crowding | ARDS | mucus plugging | hamartoma | inflammatory process | atherosclerosis | phrenic nerve palsy |
  fracture | nodule | mass | scar | overlapping structures | technique | patient rotation | postsurgical change

# Places
places: ["{place}", "{place}", "{place}", "{place}", "{place}~ {and|and|and the|or} ~{place}"]
place:
  - "{side} {lung_place}"
  - "{side} {lung_place}"
  - "{medial|lateral|posterior|anterior|peripheral|inferior|superior|central} {side} {lung_place}"
  - "{side} {upper and lower lobes|middle and lower lobes|mid and lower zones|mid to lower lung|upper and mid zones|mid and lower lung fields}"
  - "{both|bilateral|} {lungs|lung bases|bases|lower lobes|upper lobes|apices|lung fields|lower zones|hila|upper zones|costophrenic angles|perihilar regions}"
  - "{lingula|mediastinum|superior mediastinum|anterior mediastinum|retrocardiac region|retrosternal space|upper abdomen|neck|chest|thorax|RUL|RLL|LLL|LUL|RML|aortopulmonary window|soft tissues|pleural space|minor fissure|lung parenchyma|epigastrium|heart|lung}"
either_place: either lung | either hemithorax | either base | either apex | lungs | chest
lung_place: >-
  lung | lung base | base | lower lobe | upper lobe | middle lobe | apex | lung apex | midlung | mid lung | mid zone |
  upper zone | lower zone | lung field | upper lung field | lower lung | upper lung | hemithorax | hilum | hilar region |
  perihilar region | infrahilar area | suprahilar region | paratracheal region | costophrenic angle | cardiophrenic angle |
  costophrenic sulcus | chest wall | chest | pleural space | pleural cavity | major fissure | axilla | breast | neck |
  upper quadrant | supraclavicular fossa | heart border | hemidiaphragm | thoracic cavity | paracardiac region
part: >-
  superior segment | apical segment | posterior segment | lateral aspect | medial aspect | anterior aspect | periphery |
  base | apex | upper part | lower portion | distal third | midportion | posterior basal segment | inferior margin |
  lateral border | upper half | soft tissues | superior endplate | neck | body | dome | medial end
organs: ["{organ}", "{organ}", "{organ}", "{organ}~ {and|and the} ~{organ}"]
organ:
  - "{side} {hemidiaphragm|costophrenic angle|hilum|heart border|lung|lower lobe|upper lobe|main bronchus|pulmonary artery|atrium|ventricle|hemithorax|costophrenic recess|paratracheal stripe|CP angle}"
  - "{aorta|thoracic aorta|aortic arch|aortic knob|descending thoracic aorta|ascending aorta|mediastinum|trachea|heart|cardiac silhouette|diaphragm|diaphragms|hemidiaphragms|lungs|pulmonary vasculature|central pulmonary arteries|minor fissure|horizontal fissure|costophrenic angles|pleura|hila|stomach|esophagus|interstitium|cardiac shadow|both hemidiaphragms}"
system: >-
  lungs | lungs | lungs | lung fields | osseous structures | visualized osseous structures | bones | bony structures |
  soft tissues | pleural spaces | visualized ribs | both lungs | mediastinal contours | skeletal structures | lung bases
bones: ["{bone}", "{bone}", "{bone}", "{bone}~ {and|and the} ~{bone}"]
bone:
  - "{||lower |upper |mid }{thoracic spine|spine|thoracolumbar spine|lumbar spine|cervical spine|dorsal spine|thoracic vertebrae|thoracic vertebral body}"
  - "{||posterior |lateral |anterior }{side} {{rib_number} rib|{rib_number} and {rib_number} ribs|ribs|{rib_number} through {rib_number} ribs}"
  - "{||distal |proximal }{side} {clavicle|humerus|shoulder|scapula|humeral head|acromioclavicular joint|glenohumeral joint}"
  - "{sternum|manubrium|both shoulders|thoracolumbar junction|T{7|8|11|12}|L1|T{6|12} vertebral body|bony thorax|rib cage}"
rib_number: first | second | third | fourth | fifth | sixth | seventh | eighth | ninth | 2nd | 3rd | 4th | 5th | 7th | 10th

# Devices
device:
  - "{||new }{endotracheal tube|ET tube|ETT|tracheostomy tube|nasogastric tube|NG tube|enteric tube|feeding tube|orogastric tube|Dobhoff tube|Swan-Ganz catheter|intra-aortic balloon pump|ECMO cannula|umbilical venous catheter|guidewire|temporary pacing wire}"
  - "{|{side} |{side} |{side}-sided }{PICC|PICC line|central line|central venous catheter|IJ catheter|internal jugular line|subclavian catheter|chest tube|chest drain|pigtail catheter|Port-A-Cath|port|dialysis catheter|pacemaker|dual-chamber pacemaker|ICD|pacemaker lead|tunneled catheter|sheath|thoracostomy tube|upper extremity PICC|catheter}"
implant: >-
  surgical clips | clips | sternotomy wires | suture material | surgical staples | stent | vascular stent | pacemaker |
  pulse generator | loop recorder | fixation hardware | plate and screws | bullet fragment | metallic fragments | coils |
  prosthetic valve | monitoring leads | ECG leads | drain | breast implant | fusion hardware | coin | cement | port
device_places: ["{device_place}", "{device_place}", "{device_place}", "{device_place}~ and ~{device_place}"]
device_place:
  - "{||mid |lower |low |high |upper |distal |proximal }{SVC|superior vena cava|trachea|esophagus|stomach|SVC|duodenum}"
  - "{cavoatrial junction|right atrium|right ventricle|coronary sinus|gastric fundus|gastric body|gastroesophageal junction|main pulmonary artery|right mainstem bronchus|thoracic inlet|azygos vein|inferior vena cava|left upper quadrant}"
  - "{side} {apex|lung base|pleural space|brachiocephalic vein|subclavian vein|pulmonary artery|internal jugular vein|main bronchus|axilla|hemithorax}"
landmark_point: carina | carina | carina | diaphragm | cavoatrial junction | clavicles | gastroesophageal junction | aortic arch | thoracic inlet
