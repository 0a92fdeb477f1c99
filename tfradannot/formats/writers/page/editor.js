// The form that adds or changes a finding, or a sentence of advice. It opens inside the card, beside the text.
const editor = byId("editor");
const fields = editor.elements;
let editing = null; // {card, report, list, index, before, spans: what each words field holds, selecting: one of them}

function setUpEditor() {
  addOptions(byId("names"), [...names.keys()].sort());
  addOptions(fields.status, vocabulary.statuses);
  addOptions(fields.side, vocabulary.sides);
  addOptions(fields.change, vocabulary.changes);
  addOptions(fields.moreTerms, [...knownQualifiers].filter((each) => !vocabulary.sides.includes(each)).sort());
}

function openEditor(card, list, index) {
  closeEditor();
  const report = reportOfCard.get(card);
  const reading = readingOf(report);
  const isFinding = list === "findings";
  const details = "follow_up" in reading ? { change: null, size_mm: null, device: null } : {};
  const before = reading[list][index] ?? (isFinding ? { status: "present", qualifiers: [], ...details } : null);
  editing = { card, report, list, index, before, spans: {}, selecting: "words" };

  editor.reset();
  for (const field of fields) field.setCustomValidity("");
  if (isFinding) showFinding(before);
  putSpan("words", isFinding ? before.mentions?.[0] : before);
  if (index === undefined) putSpan("words", selectedSpan(card));
  for (const group of editor.querySelectorAll(".of-finding")) group.disabled = !isFinding;
  fields.words.required = !isFinding;
  showDeviceFields();
  card.classList.add("editing");
  card.querySelector(".findings").after(editor);
  editor.scrollIntoView({ block: "nearest" });
  (isFinding ? fields.finding : fields.words).select();
  (isFinding ? fields.finding : fields.words).focus();
}

function closeEditor() {
  editing?.card.classList.remove("editing");
  editing = null;
  byId("parked").append(editor);
}

function showFinding({ name, status, side, qualifiers, change, size_mm, device }) {
  const terms = qualifiers.filter((each) => !vocabulary.sides.includes(each)).join("; ");
  const values = { finding: name, status, side, terms, change, size: size_mm, carina: device?.carina_mm };
  for (const [field, value] of Object.entries(values)) fields[field].value = value ?? "";
  fields.misplaced.checked = Boolean(device?.misplaced);
  putSpan("tip", device?.tip);
}

function putSpan(field, span) {
  editing.spans[field] = span;
  fields[field].value = span ? quoter(editing.report.text)(span).replace(/\s+/g, " ") : "";
  fields[field].setCustomValidity("");
}

function showDeviceFields() {
  const like = namesLike(fields.finding.value);
  byId("device-fields").disabled = !(like.length === 1 && names.get(like[0]).device);
}

const numberIn = (field) => (field.value === "" ? null : field.valueAsNumber);

function chosenName() {
  const like = namesLike(fields.finding.value);
  const fault = like.length
    ? `Which one? ${like.slice(0, 6).join("; ")}`
    : "Choose from the list. It has Other Abnormality for the rest.";
  fields.finding.setCustomValidity(like.length === 1 ? "" : fault);
  return like[0];
}

function chosenTerms() {
  const terms = fields.terms.value
    .toLowerCase()
    .split(/[;/]/)
    .map((each) => each.trim())
    .filter(Boolean);
  const fault = terms.find((each) => !knownQualifiers.has(each) || vocabulary.sides.includes(each));
  fields.terms.setCustomValidity(fault ? `"${fault}" is not in the list beside this field. Put ; between terms.` : "");
  return terms;
}

// Typed words are looked up in the text, so that a span can be given without a mouse.
function chosenSpan(field) {
  const typed = fields[field].value.trim();
  if (editing.spans[field] || !typed) return editing.spans[field] ?? null;
  const found = spansOf(wordsPattern(typed), editing.report.text);
  const fault = found.length
    ? `The report has these words ${found.length} times. Add a word, or select them.`
    : "The report does not have these words.";
  fields[field].setCustomValidity(found.length === 1 ? "" : fault);
  return found[0] ?? null;
}

function citing(words, { mentions, evidence }) {
  if (String(words) === String(mentions?.[0] ?? null)) return {};
  if (!words) return { mentions: undefined, evidence: undefined };
  const holding = evidence?.filter(([start, end]) => start <= words[0] && words[1] <= end);
  return { mentions: [words], evidence: holding?.length ? holding : [words] };
}

function chosenDevice(kind) {
  const [tip, carina_mm, misplaced] = [chosenSpan("tip"), numberIn(fields.carina), fields.misplaced.checked];
  const isStated = "device" in editing.before || tip || carina_mm !== null || misplaced;
  return isStated ? { kind, tip, carina_mm, misplaced } : null;
}

function editedFinding() {
  const { before } = editing;
  const [name, qualifiers, words] = [chosenName(), chosenTerms(), chosenSpan("words")];
  const kind = names.get(name)?.device;
  const device = kind && chosenDevice(kind);
  if (!editor.checkValidity()) return null;
  // A detail that the model does not give stays unlabelled until the reviewer states it.
  const details = Object.entries({ change: fields.change.value || null, size_mm: numberIn(fields.size), device });
  const stated = Object.fromEntries(details.filter(([key, value]) => key in before || value !== null));
  const side = fields.side.value || null;
  return amended(before, { name, status: fields.status.value, side, qualifiers, ...stated, ...citing(words, before) });
}

// Returns whether the form was valid.
function saveEditor() {
  const { report, list, index } = editing;
  const item = list === "findings" ? editedFinding() : chosenSpan("words");
  if (!editor.reportValidity() || !item) return false;
  replaceItem(report, list, index, item);
  return true;
}

editor.addEventListener("input", ({ target }) => {
  target.setCustomValidity("");
  delete editing.spans[target.name];
  if (target === fields.finding) showDeviceFields();
});
editor.addEventListener("focusin", ({ target }) => {
  if (target === fields.words || target === fields.tip) editing.selecting = target.name;
});
byId("add-term").addEventListener("click", () => {
  fields.terms.value = [fields.terms.value.trim(), fields.moreTerms.value].filter(Boolean).join("; ");
  fields.terms.setCustomValidity("");
});
document.addEventListener("selectionchange", () => {
  const span = editing && !editor.contains(document.activeElement) && selectedSpan(editing.card);
  if (span) putSpan(editing.selecting, span);
});
