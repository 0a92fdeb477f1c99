# Sizes

# Every number must turn up as a size, or one that is known only as a dose or a blood pressure hides its finding.
digit: "{0|1|2|3|4|5|6|7|8|9}"
leading_digit: "{1|2|3|4|5|6|7|8|9}"
mm: "{{leading_digit}|{1|2|3}{digit}|{leading_digit}{digit}|{1|2}{digit}{digit}}"
cm: "{{leading_digit}|0.{leading_digit}|{digit}.{digit}|{digit},{leading_digit}|{1|2|3}{digit}{||.{digit}}}"
length: "{{mm} mm|{mm} mm|{mm}mm|{cm} cm|{cm} cm|{cm}cm|{mm} x {mm} mm|{mm}x{mm}mm|{cm} x {cm} cm|{cm} × {cm} cms|{cm} x {cm} x {cm} cm|{cm} cm by {cm} cm|{two|three|four} centimetres|{six|eight|nine} millimeters|{mm}-mm}"
sized: "{measuring|measuring|of|of size|sized|with a diameter of|measuring up to|spanning} {||approximately |about |approx. |ca. }«#:{length}»"
earlier: "{, previously|, formerly|, compared with|, versus|, up from|, down from| (previously| (was| (earlier| (prior:|; it was|, against| // it {measured|was}} «~:{length}»{|| before| in {May|2021}| on the prior study}[!anychange]"
measured:
  - "{{film} {shows} a |there is a |a ||}«#:{length}» {{lesion}|{lesion}|{one_pleural}|«Opacity:{opacity|shadow}»}"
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
