# What folders of format 1 took from the installed package, by family. Their weights are coupled to it: never edit it.
findings:
  names: []
  name_headings: []
  least_doubt: 0.01
  copying:
    left: [lt, l, leftward, lll, lul]
    right: [rt, r, rightward, rll, rul, rml]
    bilateral: [both, bilaterally, bibasilar, bibasal, biapical, bilat]
    base: [basilar, basal, bases]
    apex: [apical, apices]
    hilum: [hilar, perihilar, hila]
    lingula: [lingular]
    upper lobe: [upper]
    lower lobe: [lower]
    middle lobe: [middle]
    ribs: [rib]
    clavicle: [clavicular]
    humerus: [humeral]
    aorta: [aortic]
    pleura: [pleural]
    mediastinum: [mediastinal]
    lymph nodes: [lymph, nodes]
    lumbar vertebrae: [lumbar]
    cervical vertebrae: [cervical]
    mild: [mildly, minimal, minimally, slight, slightly]
    moderate: [moderately]
    severe: [severely, marked, markedly, extensive]
    small: [tiny, trace]
    round: [rounded]
    healed: [old, remote]
    tortuous: [tortuosity]
    elevated: [elevation]
    flattened: [flattening]
    blunted: [blunting]
    prominent: [prominence]
    enlarged: [enlargement]
    multiple: [several, numerous]
  cues:
    hedge: likel|probabl|favou?r|presum|consistent|compatible|keeping|suggest|xxxx|or\b|versus|vs\b|/|\w*±|may\b|could|possib|represent|reflect
    reassuring: no\b|not\b|non|nothing|neither|without|w/o|neg|nor?m|nml|nl\b|wnl|nad\b|nil\b|ok|fine|good|well|healthy|unremark|clear|clr|intact|free|sharp|midline|central|satisfactory|within|aerated|expan|inflated|resol|preserved|maintained
    denying: nor\b|nowhere|zero|dry|dried|only|replac|mistak|masquer|pseudo|false|\w+n['’]t\b|(ca|do|is|are|did|does|was|has|have|could)nt\b|cannot|never|absen|lack|devoid|fail|den(y|ie)|exclu|rule|r/o|unlikely|remov|withdr|out\b|pull|discontin|d/c|extubat|decannulat|explant|extract|retriev|resect|gone|disappear|vanish|settl|drain|evacuat|empt|heal|regress|subsid|abat|resorb|reabsorb|absorb|recover|re-?(expan|inflat|aerat)|clos|rather|instead|simulat|mimic|artifact|artefact|fold|overlap|summation|nipple|un[a-z]+ed\b|ctr\b|ratio|size|heart|narrow|appropriate|expected|acceptable|smooth|n/a|n\b|0|-|\[|\(|ø|=
    foreign: (sin|hay|del|las|una|ni|de (la|los)|derrame|silueta|campos|senos|hallazgos|alteraci\S+|normales|pulmonares|card[ií]ac[ao]|t[oó]rax|sem|n[aã]o|pas de|pas d\S+|les|du|dans|et le|keine?|ohne|und|der|nicht|senza|della|nella|nei|geen|het|een|yok|izlen\S+)(?:[\s,;:.]|$)
    left: left|lt?\b|l[ul]l\b|l[ulm]z\b|lij\b|lue\b|lsc|levo|lingul
    right: right|rt?\b|r[ulm]l\b|r[ulm]z\b|rij\b|rue\b|rsc|dextro
    bilateral: bi(lat|bas|api|hil|-|\b)|both|b\b|bl\b|bases|lungs|lobes|apices|zones|fields|angles|hila\b|either|each|symmetric|\w*diaphragms|(left|right|[lr])( )?(and|greater|more|>)
paper:
  cues:
    negation_before: no\b|not\b|without|negative|free of|clear of|absence|neither|nor\b|resolution of|resolved|removal of|clearing of
    false_negation: (no|without|not) (\w+ ){0,2}(change|increase|decrease|improve|progress|exclu|rule|entirely)|(partial|near|nearly|incomplete|almost)\w* (\S+ ){0,2}(resol|clear)
    normal: normal|unremarkable|clear\b|negative|intact|no (acute|active|evidence)|not enlarged
    compares: (un)?change|stable|similar|same
