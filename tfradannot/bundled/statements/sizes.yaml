# Sizes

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
