# Changes

since: "{|||| since the prior study| compared with yesterday| in the interval| from the previous examination| since {March|admission|the last film}| compared to the study of ___| over 24 hours}"
compared: "{||||compared with the prior study, |in comparison to the previous examination |since yesterday }"
much: "{|||slightly |somewhat |markedly |significantly |considerably |a little |further |much }"
changed:
  - "{compared}{change_before} {thing}"
  - "{compared}{|there is |there has been }{change_noun} {|the }{thing}{since}"
  - "{compared}{the |the |}{thing} {change_after}{since}"
  - "{compared}{the |the |}{thing} {change_after}{since}"
  - "{thing}, {change_aside}"
  - "{change_before} {sure_shadow} {where}, {sure}{disease}"
change_before:
  - "{new|newly developed|newly appeared|newly seen|fresh|developing|recurrent|interval new|a new}[!new]"
  - "{much}{worsening|increased|increasing|enlarging|progressive|larger|more extensive|worse|growing|denser|more|more pronounced|progressing}[!worse]"
  - "{much}{improved|improving|decreased|decreasing|smaller|resolving|regressing|regressive|reduced|less|diminished|clearing|receding|shrinking}[!better]"
  - "{stable|unchanged|persistent|persisting|similar|continued|ongoing|redemonstrated|stationary|constant|again seen is|again noted}[!unchanged]"
  - "{known|old|chronic|dense|extensive|large area of|subtle|residual|widespread|long-standing}"
  - "{resolved|cleared}[-][!gone]"
change_noun:
  - "{|interval }{development of|appearance of|onset of|emergence of|recurrence of|reaccumulation of}[!new]"
  - "{|interval |slight |marked |further |radiological }{increase in|progression of|worsening of|enlargement of|growth of|increase in size of|extension of|deterioration of|intensification of}[!worse]"
  - "{|interval |slight |marked |significant }{decrease in|improvement in|improvement of|regression of|reduction of|reduction in size of|decrease in the size of|partial resolution of|partial clearing of|near-complete resolution of|partial regression of}[!better]"
  - "{no change in|no significant change in|no interval change in|persistence of|stability of|redemonstration of|no improvement in|no progression of|stable appearance of|no difference in|little change in}[!unchanged]"
  - "{|complete |interval |full }{resolution of|disappearance of|clearance of}[-][!gone]"
change_after:
  - "{is new|has developed|has appeared|has formed|has emerged|has recurred|has accumulated|is now seen for the first time|was not present before|is a new finding|has come back|has arisen}[!new]"
  - "{{is|appears|looks|is now|has become} {much}{larger|bigger|worse|denser|more extensive|more prominent|more confluent|more marked|more conspicuous|greater}|has {much}{increased|enlarged|grown|worsened|progressed|spread|expanded|deteriorated|extended|doubled|built up}|continues to {grow|increase|worsen}|shows progression}[!worse]"
  - "{{is|appears|looks|is now|has become} {much}{smaller|better|less dense|less extensive|less obvious|less marked|less conspicuous|fainter|reduced}|has {much}{decreased|improved|shrunk|diminished|regressed|lessened|receded|eased|reduced}|has {almost|nearly|partly|largely|partially|mostly|almost completely} {resolved|cleared|gone|settled|drained}|is {resolving|clearing|improving|settling}|shows {some |mild |}{clearing|regression|improvement}}[!better]"
  - "{{is|are|remains|appears} {|grossly |essentially |largely }{unchanged|stable|similar|the same|as before|static|comparable|unaltered}|{persists|remains|continues|is persisting}|{is|are} {again|once more|still} {seen|noted|present|demonstrated|visible}|again noted|has not {changed|grown|improved|altered}|is no {larger|different|better|worse}|is redemonstrated|shows no {change|growth|dynamics}}[!unchanged]"
  - "{has {|completely |fully |now |since }{resolved|cleared|disappeared|gone|regressed completely|dried up}|is no longer {seen|visible|present|evident|detectable}|cannot be seen any more}[-][!gone]"
change_aside:
  - "{new|which is new|not seen previously|not present on the prior study|which the last film did not show|absent before|not there {yesterday|a week ago}}[!new]"
  - "{{much}{larger|worse|increased|more extensive|progressed}{| than before}|with progression|in progression|which has increased}[!worse]"
  - "{{much}{smaller|improved|decreased|less|regressed}{| than before}|in regression|with improvement|which has decreased}[!better]"
  - "{unchanged|stable|as before|as previously {described|documented|seen}|similar to prior|without change|without significant differences|same as in the previous film|no larger than before}[!unchanged]"

# How the whole picture has moved, said before or after the findings.
course:
  - "{radiological|radiographic|interval|further|marked|slight} {{progression|worsening|deterioration}[!worse]|{improvement|regression}[!better]}{ with|, with| showing|:| of the} {placed}{| and {bare_sided}}"
  - "{sure_shadow} {where}{|{dash}{sure}{{adjective}|{pair}} {changes}}{ // | // |, | - }{{progression|intensification|worsening}[!worse]|{regression|partial regression|improvement}[!better]|{no significant differences|no change|picture as before}[!unchanged]}{|| of changes| of the picture}{ compared to the previous examination| since the last film| in comparison with the study of ___}"
  - "{there is |}{placed} // {the film|the study|the radiograph} {taken |}{two months ago|last year|in {May|2020}} was {clear|normal}[!new]"
  - "the {placed}, which {was {much smaller|only slight|barely visible|nearly all drained} {then}, {is now large|has reaccumulated|is now extensive}[!worse]|was {large|extensive|complete|much worse} {then}, {has largely cleared|is now slight|is now small|is nearly gone}[!better]}"
  - "{earlier seen|previously noted|the previously described} {placed} is not {seen|visualised|present} {now|in the present film|today}[-][!gone]"

# On the way back to health is not there yet.

recovering:
  - "{the |}«Other:{film|chest|picture|radiograph|aeration|lung fields|appearances}» {is|are|looks|look} {much|far|a little|clearly|} {better|improved}{| than before| today| than last week}[!better]"
  - "{good|further|slow|striking|marked|slight|continued} «Other:{improvement|recovery|clearing}»{| of the picture| of the chest| on treatment| over the week}[!better]"
  - "{|the }«Other:{whole_chest}» {is {returning|getting back|on its way back|coming back} to normal|is {normalising|normalizing|recovering|approaching normal}|has {almost|nearly|largely|partly} {returned to normal|normalised|normalized|recovered}|is {closer|nearer} to normal than before}[!better]"
  - "{|the }«Other:{whole_chest}» {{has improved|is better|is much improved|continues to improve}{ but|, but|, though it|; however, it} {is not yet normal|has not returned to normal|is not back to baseline|is still not normal|has some way to go}[!better]|{is not yet|is still not|has not yet returned to|is not quite back to} normal[!anychange]}"
  - "{{partial|incomplete|near-complete|gradual|ongoing|further|almost complete} {|radiological |radiographic }«Other:{recovery|normalisation|normalization|resolution|clearing}»{| since the last film| on treatment| compared with the prior study}|{a tendency|a trend|progress} {to|towards|toward} «Other:{normalisation|normalization|recovery|resolution}»|positive «Other:dynamics»{|, without full normalization}}[!better]"
  - "{{improved|improving|better|partial return of|partly restored|gradually returning} «Other:{aeration|transparency|air content}» {of the SIDE lung|at the SIDE base|in the SIDE lower zone}{||, not yet normal|, though still reduced}|the SIDE lung {is «Other:{re-expanding|re-aerating|clearing}»|has {partly|almost|nearly|largely} «Other:{re-expanded|re-aerated|cleared}»}{||, but not completely}}[/SIDE][!better]"
  - "{|the }{healable} {is {on the mend|on its way out|nearly gone|all but gone|slowly resolving|in the resolving phase|in regression}|has {all but|very nearly|virtually|almost entirely} {resolved|cleared|disappeared}|{has improved|is much better|has regressed}{ but has not gone|, though not completely| but has yet to clear|, with a little remaining|; resolution is incomplete}}[!better]"
  - "{{near-total|subtotal|almost complete|good but incomplete|substantial but not full} {resolution|clearing|regression} of the {healable}|only {a trace|a remnant|a little} of the {healable} {remains|is left}|{the chest|the film} is {almost|nearly} back to normal{, with|, apart from|, save for} {a little |minimal |}residual {{shadow}|{disease}|«Effusion:effusion»}}[!better]"
  - "{{|the }{whole_chest} {has {|now |fully |completely }returned to normal|is {|now }back to normal|has {fully|completely} {normalised|normalized|recovered}|is normal again|is now entirely normal}|{complete|full} {|radiological |radiographic }{recovery|normalisation|normalization}|the SIDE lung is {now|once again} {fully expanded and clear|normally aerated}}[normal]"
  - "{{|the }{healable} has {fully|completely|entirely} {resolved|cleared|regressed}{|, and the film is back to normal|, leaving no trace}|{nothing|no trace} {remains|is left} of the {healable}|{the chest|the film} is back to normal, with {complete|full} {resolution|clearing} of the {healable}}[-][!gone]"
whole_chest: "{chest|film|radiograph|picture|appearance|radiological picture|lung aeration|chest X-ray|lung pattern}"
healable: "{{|{before} }{«Consolidation:consolidation»|«Pneumonia:pneumonia»|«Infiltrate:infiltrate»|«Opacity:{opacity|shadowing}»|«Atelectasis:atelectasis»}|{|SIDE[/SIDE] }{«Effusion:{effusion|pleural effusion}»|«Pneumothorax:pneumothorax»}|«Edema:pulmonary {edema|oedema}»|«Congestion:congestion»}"
