# Open-i's qualifiers in the order in which a label lists them, each with the words that state it.
# Patterns match from the start of a word, in lower-case tokens joined by spaces ("b / l", "t 8").
# When two statements of one finding are merged, each of these groups is filled from one statement.
organ:
  lung: lung|pulmonary|lob
  pleura: pleura|fissur
  mediastinum: mediastin
  thorax: thora[xc]|hemithora|chest
  abdomen: abdom|quadrant|epigastr|chole|stomach|gastr|splen|renal|tips|biliary
  neck: neck|cervical|thyroid|supraclav
  breast: breast|nipple
  breast implants: implant
  cervical vertebrae: cervic|c [1-7]\b
  thoracic vertebrae: thoracic|thoraco|midthoracic|dorsal|t \d|t - spine
  lumbar vertebrae: lumbar|thoracolumbar|l [1-5]\b
  spine: spin[ae]|vertebra
  ribs: ribs?\b|costal
  clavicle: clavic
  humerus: humer
  shoulder: shoulder|acromio|glenohum|scapul|ac joint
  sternum: stern
  aorta: aort
  aorta, thoracic: thoracic aort
  aortic valve: aortic valv|aortic \w+ replace|tavr
  mitral valve: mitral
  coronary vessels: coronary
  heart: heart|cardiac
  heart ventricles: ventric
  heart atria: atri
  pulmonary artery: pulmonary arter
  blood vessels: vascul|vessel|arter
  trachea: trache|endotrache
  trachea, carina: carina|subcarina
  bronchi: bronch|peribronch
  esophagus: o?esophag
  diaphragm: (hemi)?diaphragm
  adipose tissue: fat
region:
  apex: ap(ex|ic)|biapic
  upper lobe: upper|rul\b|lul\b|suprahilar
  middle lobe: mid|rml\b
  lingula: lingul|mid
  lower lobe: lower|rll\b|lll\b
  base: bas[eia]|bibas|lower
  azygos lobe: azyg
  hilum: hil[aiu]|\w+hilar
  retrocardiac: retrocardiac|behind the heart
  supracardiac: supracardiac
  costophrenic angle: costophrenic|cp angle
  cardiophrenic angle: cardiophrenic
  sulcus: sulc
  pleural sinus: sinus|recess
structure:
  lymph nodes: lymph|node|nodal|adenopathy
side:
  left: left|contralateral|opposite|other (side|lung)|lt?\b|l[ul]l\b|l[ulm]z\b|lij\b|lue\b|lsc|levo|lingul
  right: right|contralateral|opposite|other (side|lung)|rt?\b|r[ulm]l\b|r[ulm]z\b|rij\b|rue\b|rsc|dextro
  bilateral: bi(lat|bas|api|hil|-|\b)|both|b\b|bl\b|bases|lungs|lobes|apices|zones|fields|angles|hila\b|either|each|symmetric|\w*diaphragms|(left|right|[lr])( )?(and|greater|more|>)
aspect:
  paratracheal: paratrach
  anterior: anter
  posterior: poster
pattern:
  multilobar: multilob|multifocal
  pulmonary alveoli: alveol
  interstitial: interstiti
  bronchovascular: broncho ?-? ?vascular|vascular|crowding
  reticular: reticul
  scattered: scatter
  degenerative: degenerat|djd
  diffuse: diffuse|widespread|generali|throughout
  focal: focal
  patchy: patch
  streaky: streak|strand
  round: round|nodular
  irregular: irregular|coarse|ill - defined
  multiple: multi|several|numerous|few|two|three|\w{4,}(omas|omata|ules|ytes|ures|ities|ations)\b
  hypoinflation: hypo|low|decreas|dimin|shallow|under|expirat|poor|reduc
  hyperdistention: hyper|over|increas|large|emphysema
  enlarged: enlarg|widen|\w*adenopathy|dilat
  tortuous: tortu|ectas|ectat|unfold|uncoil
  elevated: elevat|raised|high
  flattened: flat
  blunted: blunt
  obscured: obscur|silhouett|indistinct
  prominent: prominen|increas|accentuat|fullness
  abnormal: abnormal
age:
  acute: acute
  chronic: chronic
  healed: heal|old|remote
degree:
  borderline: borderline|upper|top normal|high normal
  small: small|tiny|trace
  large: large|massive
  mild: mild|minim|slight|minor
  moderate: moderate
  severe: severe|marked|extensive|advanced|significant
