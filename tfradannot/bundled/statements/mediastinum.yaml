# The middle of the film: where it lies says nothing of its width

middle: "{mediastinum|mediastinal shadow|mediastinal silhouette|central shadow|middle shadow|median shadow|central silhouette|mediastinal contour}"
heart: "{heart|heart silhouette|heart shadow|cardiac silhouette|cardiac shadow|heart size|cardiac outline}"
ratio: "{CTR|CTR|cardiothoracic ratio|the cardiothoracic ratio|cardiothoracic index|cardio-thoracic ratio|CT ratio}"
large_ratio: "{55|56|57|58|59|60|61|62|63|64|65|66|67|68|70|72|75}"
small_ratio: "{38|39|40|41|42|43|44|46|47|48|49}"
ratio_is: "{ | | is | is | of |: | = | measures | approximately }"
central:
  - "{«+Cardiomegaly:{ratio}»{ratio_is}{0.{large_ratio}|0,{large_ratio}|{large_ratio}%}|«-Cardiomegaly:{ratio}»{ratio_is}{0.{small_ratio}|0,{small_ratio}|{small_ratio}%}}"
  - "{|the }«-Shift/trachea:trachea» {is |}{central|midline|not displaced|not deviated}"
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

which_side_the_arch:
  - "«Right Aortic Arch:{right|right-sided|right sided} aortic arch»"
  - "{«Right Aortic Arch:aortic arch»|«Dextrocardia:cardiac apex»|«Situs Inversus:stomach bubble»} {is |}on the right"
  - "{|the }{aortic arch|cardiac apex|stomach bubble} {is |lies |}on the left[normal]"
