// Keeps a corrected finding's name, qualifiers and side in agreement.
const names = new Map(Object.entries(vocabulary.names));
const knownQualifiers = new Set(vocabulary.qualifiers);

// A user's own model may have more names and qualifiers.
function learnTerms(findings) {
  for (const { name, heading, qualifiers } of findings) {
    if (!names.has(name)) names.set(name, { heading, qualifiers: [], isLearned: true, device: null, countsAs: [name] });
    for (const qualifier of qualifiers) knownQualifiers.add(qualifier);
  }
}

// The name that is typed in full, or else every name that holds what is typed.
function namesLike(typed) {
  const wanted = typed.trim().toLowerCase();
  const like = [...names.keys()].filter((name) => wanted && name.toLowerCase().includes(wanted));
  const same = like.filter((name) => name.toLowerCase() === wanted);
  return same.length ? same : like;
}

function nameOfLabel({ heading, qualifiers }) {
  const meets = (rule) =>
    rule.heading === heading &&
    (rule.with ?? rule.without ?? []).some((each) => qualifiers.includes(each)) === "with" in rule;
  return vocabulary.nameRules.find(([, rule]) => meets(rule))?.[0] ?? heading;
}

// The finding with these changes. The model's confidence no longer applies to it.
function amended(before, changes) {
  const { confidence, ...finding } = { ...before, ...changes };
  const entry = names.get(finding.name);
  let qualifiers = finding.qualifiers.filter((each) => !vocabulary.sides.includes(each));
  if (finding.name !== before.name) {
    const outdated = [...vocabulary.namingQualifiers, ...(names.get(before.name)?.qualifiers ?? [])];
    qualifiers = qualifiers.filter((each) => !(outdated.includes(each) && before.qualifiers.includes(each)));
    qualifiers.push(...entry.qualifiers);
    finding.heading = entry.heading;
  }
  const lobeSides = new Set(qualifiers.map((each) => vocabulary.oneSidedLobes[each]).filter(Boolean));
  finding.side ??= lobeSides.size > 1 ? "bilateral" : ([...lobeSides][0] ?? null);
  const fitsSide = (each) => [vocabulary.oneSidedLobes[each] ?? finding.side, "bilateral"].includes(finding.side);
  const kept = [...qualifiers.filter(fitsSide), finding.side];
  finding.qualifiers = [...knownQualifiers].filter((each) => kept.includes(each));
  if (!entry.isLearned || entry.heading !== finding.heading) finding.name = nameOfLabel(finding);
  return finding;
}
