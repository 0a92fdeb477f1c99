# How reports are laid out. Entries are regular expressions; case never matters, and a space is any white space.

headers:
  # Read. Whatever stands between an unread header and a later one of these is not read.
  findings: [findings?, narrative, observations?, description, interpretation, (radiology|radiological|imaging|x-?ray|radiographic) findings]
  # Read.
  impression:
    [impressions?, imp, conclusions?, opinion, summary, assessment, comments?, addendum, addenda, correction, results?,
     (final |preliminary |radiology )?report, wet read, (final|overall|radiological|radiologic) (impression|diagnosis),
     (additional|other|critical|incidental|significant|key|urgent|unexpected) (findings?|results?)]
  # Not read: why the examination was done.
  indication:
    [(clinical )?indications?, ind, ((clinical|patient|medical|past medical|relevant|brief|surgical) )?(history|hx), pmhx?,
     clinical( (information|info|data|details|notes?|statement|question|context|summary|findings|impression|diagnosis|concern))?,
     reason( for (the |this )?(exam|examination|study|request|referral|visit|imaging))?, (referral )?question, referral,
     background, (signs and )?symptoms, (chief|presenting) complaint, (admitting|working|provisional|referring) diagnosis,
     (underlying )?medical condition, order comments?, request, purpose]
  # The indication if it comes first, and the impression if it comes last.
  diagnosis: [diagnosis, dx]
  # Not read: what should happen next.
  advice: [recommendations?(\(s\))?, advice, plan, follow-? ?up recommendations?, notification, communication]
  # Not read, and one sentence long.
  preamble:
    [comparisons?( (study|studies|exams?|films?))?, technique, (exam|examination|study|procedure)( (type|description|date))?]

# Headers that count at the start of a line even with no colon. Others need a colon, a dash or a line of their own.
bare_headers: [findings, impression, conclusion, addendum, (clinical )?indications?, clinical (history|information|details|data), history]
# ... unless one of these words follows, which makes them part of a sentence.
not_after_header: [of, are, is, were, was, suggest\w*, consistent, compatible, concerning, may, could, most, discussed, called, communicated]

# A sentence that starts like this is the body of the report, even where no header ends the history.
body_openers:
  - the (heart|lungs?|cardi\w+|mediastin\w+|trachea|pulmonary|aorta)
  - there (is|are|has been)
  - (both )?lungs?( fields| volumes)?( are|:| clear)
  - heart( size| is|:| and|/)
  - '(pleura|pleural spaces?|mediastinum|bones|lines|tubes|devices|support devices)\b[^.]*:'
  - no (focal|pleural|pneumothorax|acute|consolidation|effusion)
  - (frontal|pa|ap) and lateral
  - (in comparison|compared) (with|to)

# A full stop after one of these ends no sentence.
abbreviations: [vs, dr, mrs?, approx, e\.g, i\.e, st, r, l, rt, lt, fig, poss, prob, incl, cf, susp, pulm]

# A line that ends in one of these words goes on in the next line.
unfinished:
  [a, an, the, "no", not, nor, or, and, but, of, in, "on", at, to, for, with, without, from, by, as, than, is, are, was,
   were, be, been, has, have, may, might, could, can, cannot, which, that, there, any, versus, vs, longer, left, right,
   bilateral, both, upper, lower, middle, pleural, pulmonary, focal, acute, definite, residual, significant, visible,
   appreciable, possible, probable, likely, represents?, suggests?, shows?, demonstrates?, over, within, along]
# A line that starts with one of these continues the line before.
continuing: [or, nor, and, of, is, are, was, were, has, have, which, that, with, without, to, in, at, seen, identified, noted, excluded]
# A line that holds only one of these is a label for the next line.
subjects: [heart( size)?, lungs?( fields)?, pleura, pleural spaces, mediastinum, hila, bones, soft tissues, lines( and tubes)?, devices]

# What a form's field or question can hold, as in "Pneumothorax: No".
answers: ["yes", "no", none, absent, present, not seen, negative, left, right, bilateral, possible, likely]

# A sentence that starts like this goes on about the one before, and is read with it.
refers_back:
  - (this|these|findings?|the appearances?)( \w+)? (may|could|might|(most )?likely|probably|possibly|xxxx|represents?|ha(s|ve) (\w+ )?(resolved|cleared))
  - (this|these) (is|are) (most )?(likely|consistent|compatible|concerning|suspicious|suggestive|favou?red|no longer)
  - (the )?differential

# Very long stretches with no full stop are cut before these.
clause_openers: [there (is|are), the (heart|lungs|cardi\w+|mediastin\w+|bones|trachea), heart size, lungs are,
                 'no (?:[^l\s]|l[^o]|lo[^n])\w*']
