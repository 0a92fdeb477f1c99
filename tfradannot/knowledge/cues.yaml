# Patterns match from the start of a word, in lower-case tokens joined by spaces.

# In training only: the status of a mention in a report that has report-level labels, which never give one.
negation_before: no\b|not\b|without|negative|free of|clear of|absence|neither|nor\b|resolution of|resolved|removal of|clearing of
negation_after: (\S+ ){0,6}(not (\w+ )?(seen|identified|visuali|present|demonstrated|appreciated|evident)|no longer|resolved|cleared|removed|absent)
false_negation: (no|without|not) (\w+ ){0,2}(change|increase|decrease|improve|progress|exclu|rule|entirely)|(partial|near|nearly|incomplete|almost)\w* (\S+ ){0,2}(resol|clear)
scope_end: but\b|however|although|though|except|aside from|apart from|other than|there (is|are)|which|;
unsure_before: may\b|could|might|possib|question|suspicio|suspect|concern|worrisome|suggest|versus|vs\b|differential|consideration|can ?not (\w+ )?(exclu|rule)|difficult to exclude
unsure_after: (\S+ ){0,3}(versus|vs\b)|(\S+ ){0,5}((can ?not|not) (\w+ ){0,2}(exclu|rule)|(is|are) (also )?(possible|suspected|questioned))
likely_before: likely|probabl|favor|presum|consistent with|compatible with|, xxxx|xxxx (represent|reflect|due|secondary|related|indicat|from)
aside_before: recommend|if\b|history|evaluat|correlat|follow ?-? ?up|assess|(in)?sensitiv
advice: recommend|advis|suggest|consider|follow|f / u|repeat|should|could|would|may be|if\b|ct\b|mri?\b|imaging|further|obtain|warrant|indicated|needed|ultraso|check|control|xxxx|please|dedicated
normal: normal|unremarkable|clear\b|negative|intact|no (acute|active|evidence)|not enlarged
qualified_normal: upper|top\b|high|borderline|otherwise|except
# Mentions of an organ that, when it is called normal, deny a finding.
normal_organs:
  Cardiomegaly: heart|cardiac|cardio
  Mediastinum/enlarged: (cardio)?mediastin
# Words that the corpus's guide gives a heading, and that coders pass over.
uncoded: {Nodule: nodular|miliary|lesion, Mass: "mass ?-? ?like", Pneumonia: infect|inflamm, Markings: interstiti|reticul, Cicatrix: fibro}
# Headings that coders index, and that the guide often gives no label.
unlabelled: [Technical Quality of Image Unsatisfactory]

# While annotating. A model folder saves those that it uses, which are matched on the text as written.
compares: (un)?change|stable|similar|same
# A present finding is always indexed unless its sentence has one of these.
hedge: likel|probabl|favou?r|presum|consistent|compatible|keeping|suggest|xxxx|or\b|versus|vs\b|\w*/|\w*±|nodular|like\b|infect|inflamm|may\b|could|possib|represent|reflect
reassuring: no\b|not\b|non|nothing|neither|without|w/o|neg|nor?m|nml|nl\b|wnl|nad\b|nil\b|ok|fine|good|well|healthy|unremark|clear|clr|intact|free|sharp|midline|central|satisfactory|within|aerated|expan|inflated|resol|preserved|maintained
# Whole words of other languages, whose reports share so many words with ours that the network can be fooled.
foreign: (sin|hay|del|las|una|ni|de (la|los)|derrame|silueta|campos|senos|hallazgos|alteraci\S+|normales|pulmonares|card[ií]ac[ao]|t[oó]rax|sem|n[aã]o|pas de|pas d\S+|les|du|dans|et le|keine?|ohne|und|der|nicht|senza|della|nella|nei|geen|het|een|yok|izlen\S+)(?:[\s,;:.]|$)
# In a sentence with none of these and no reassuring word, the network must be very sure to call a finding absent.
denying: nor\b|nowhere|zero|dry|dried|only|replac|mistak|masquer|pseudo|false|\w+n['’]t\b|(ca|do|is|are|did|does|was|has|have|could)nt\b|cannot|never|absen|lack|devoid|fail|den(y|ie)|exclu|rule|r/o|unlikely|remov|withdr|out\b|pull|discontin|d/c|extubat|decannulat|explant|extract|retriev|resect|gone|disappear|vanish|settl|drain|evacuat|empt|heal|regress|subsid|abat|resorb|reabsorb|absorb|recover|re-?(expan|inflat|aerat)|clos|rather|instead|simulat|mimic|artifact|artefact|fold|overlap|summation|nipple|un[a-z]+ed\b|ctr\b|ratio|size|heart|narrow|appropriate|expected|acceptable|smooth|n/a|n\b|0|-|\[|\(|ø|=
