# What only looks like a finding is denied.

mimic:
  - "the {reported|described|questioned} {thing} {is withdrawn|is retracted|was an artifact|is not confirmed|was reported in error|is not real|was a skin fold}[-]"
  - "{a skin fold|an ECG electrode|a nipple shadow|overlying breast tissue|a button|the scapula|a hair braid|a rib end|a fat pad|clothing} {|over the SIDE chest |on the SIDE }{mimics|simulates|imitates|gives the false impression of|should not be mistaken for|projects there and looks like} {a |}{bare}[-]"
  - "the {apparent|suspected|seeming} {bare} {is|is due to|represents} {a skin fold|rotation|overlying soft tissue|{innocent}}[-]"

# What only the technique makes look abnormal is denied. What is abnormal even so is there.

illusion:
  - "{the «-Cardiomegaly:{heart|heart size|cardiac silhouette|heart shadow}» {only {looks|appears|seems} {large|enlarged} {because_of} {magnifier}|{looks|appears|seems} {large|enlarged|prominent} {because_of} {magnifier}{but_is_normal}|is {magnified|exaggerated} by {magnifier}{but_is_normal}}|{apparent|spurious|the impression of} «-Cardiomegaly:{cardiomegaly|cardiac enlargement}» {is_artefact_of} {magnifier}}"
  - "{the «-Mediastinum/enlarged:{mediastinum|upper mediastinum|mediastinal shadow}» {only {looks|appears} {wide|widened} {because_of} {widener}|{looks|appears|seems} {wide|widened|broad} {because_of} {widener}{but_is_normal}}|{apparent|spurious} «-Mediastinum/enlarged:mediastinal widening» {is_artefact_of} {widener}|{widener} {gives a false impression of|simulates|mimics} «-Mediastinum/enlarged:mediastinal widening»}"
  - "{{|the }apparent {«Shift/trachea:tracheal {deviation|shift}»|«Shift/mediastinum:mediastinal shift»|SIDE[/SIDE] «Hilar Enlargement:hilar enlargement»|«Lung, Hyperlucent:hyperlucency» of the SIDE[/SIDE] lung} {is_artefact_of} {rotation}|{rotation} makes the {«Shift/trachea:trachea» look deviated|SIDE[/SIDE] «Hilar Enlargement:hilum» look {enlarged|bulky}|«Cardiomegaly:heart» look enlarged}{, which it is not|, although it is normal|; this is not real}}[-]"
  - "{{|the }{apparent |}«Opacity:{haziness|veiling|haze}» {over the SIDE {base|lower zone}[/SIDE]|at both bases|of the lower zones} {is_artefact_of} {soft_cover}|{soft_cover} {gives a false impression of|simulates|creates the illusion of} {basal «Consolidation:consolidation»|«Edema:{edema|oedema}»|an «Infiltrate:infiltrate»|«Congestion:congestion»}|{overexposure|overpenetration} {simulates|mimics|gives a false impression of} «Emphysema:emphysema»}[-]"
  - "{«+Lung/hypoinflation:{low lung volumes|poor inspiration|shallow inspiration}»|«+Funnel Chest:pectus excavatum»}¦{, giving a false impression of| simulating|, mimicking|, with spurious} {«-Cardiomegaly:{cardiomegaly|cardiac enlargement}»|«-Infiltrate:basal infiltrate»}"
  - "{{allowing_for} {magnifier}, the «-Cardiomegaly:{heart|heart size|cardiac silhouette}» is {normal|not enlarged|within normal limits}|{allowing_for} {widener}, the «-Mediastinum/enlarged:mediastinum» is {normal|not widened|within normal limits}|the {apices|hila|lung fields|clavicles} {look|appear} {asymmetrical|unequal} only {because_of} {rotation} and are {in fact |}normal[normal]}"
  - "{{|even }{allowing_for} {magnifier}, the «Cardiomegaly:heart» {is|appears} {|still |clearly }enlarged|the «Cardiomegaly:heart» is {enlarged even allowing for|larger than can be explained by|too large to be put down to|enlarged despite} {magnifier}|the «Cardiomegaly:{cardiomegaly|cardiac enlargement}» is {real and not just due to|not an artefact of|not explained by} {magnifier}}"
  - "{{|even }{allowing_for} {widener}, the «Mediastinum/enlarged:mediastinum» {is|remains} {wide|widened|too wide}|{widener} {does not explain|cannot account for} the {«Mediastinum/enlarged:mediastinal widening»|SIDE[/SIDE] «Hilar Enlargement:hilar enlargement»}|the «Shift/trachea:trachea» is deviated {more than can be explained by|even allowing for} {rotation}|the «Opacity:{haziness|opacity}» at the SIDE base[/base/SIDE] is {real and not due to|too dense to be due to|more than can be put down to} {soft_cover}}"
magnifier: "{the AP projection|AP magnification|the portable technique|the supine position|the AP technique|the lordotic projection|the bedside technique|projection|body habitus}"
widener: "{the AP projection|the supine position|rotation|patient rotation|the portable technique|the lordotic positioning|body habitus}"
rotation: "{rotation|patient rotation|the rotated position|oblique positioning|asymmetric positioning}"
soft_cover: "{overlying breast tissue|overlying soft tissue|body habitus|underexposure|underpenetration|soft tissue attenuation}"
because_of: "{because of|owing to|due to|on account of|as a result of}"
but_is_normal: "{ but is normal| but is within normal limits|, but is in fact normal| and is not truly enlarged|; its true size is normal}"
is_artefact_of: "{is an artefact of|is an artifact of|is entirely due to|is merely an effect of|is only the result of|is not real and reflects|is simulated by}"
allowing_for: "{allowing for|accounting for|making allowance for|after correcting for|taking into account}"
