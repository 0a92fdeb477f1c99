// The reviewer's work. A reading is {unread, findings, follow_up, confirmed}, and is replaced, never changed in place.
// Each is stored under its report's digest, so that tabs cannot overwrite each other's reports.
const STORAGE_PREFIX = "tfradannot-review-1:";
const work = new Map();
const undoable = [];
const unsaved = new Set();

const readingOf = (report) => work.get(report.key) ?? report.model;
const findingsOf = (reading) => (reading.unread ? [] : reading.findings);
const adviceOf = (reading) => (reading.unread ? [] : (reading.follow_up ?? []));

function outcomeOf(reading) {
  if (reading.unread) return "problem";
  return reading.findings.some((finding) => finding.status !== "absent") ? "abnormal" : "normal";
}

function reviewOf(report) {
  if (!work.has(report.key)) return "untouched";
  return readingOf(report).confirmed ? "confirmed" : "changed";
}

function remember(key, reading) {
  if (!reading) return work.delete(key);
  learnTerms(reading.findings);
  work.set(key, reading);
}

function loadWork() {
  for (const report of reports) learnTerms(report.model.findings);
  try {
    for (const { key } of reports) remember(key, JSON.parse(localStorage.getItem(STORAGE_PREFIX + key)));
  } catch {
    byId("unsaved").hidden = false;
  }
}

function storeWork(key, reading) {
  remember(key, reading);
  try {
    if (reading) localStorage.setItem(STORAGE_PREFIX + key, JSON.stringify(reading));
    else localStorage.removeItem(STORAGE_PREFIX + key);
    unsaved.delete(key);
  } catch {
    unsaved.add(key); // storage is full or forbidden
  }
  byId("unsaved").hidden = !unsaved.size;
}

function setReading(report, reading) {
  undoable.push([report, work.get(report.key)]);
  storeWork(report.key, JSON.stringify(reading) === JSON.stringify(report.model) ? undefined : reading);
}

// Any correction takes the confirmation back, so that a stray key never alters gold.
function correct(report, changes) {
  setReading(report, { ...readingOf(report), confirmed: undefined, ...changes });
}

// Puts an item in the place of one in `findings` or `follow_up`, or after the last. With no item, removes that one.
function replaceItem(report, list, index, item) {
  const items = [...readingOf(report)[list]];
  items.splice(index ?? items.length, 1, ...(item ? [item] : []));
  correct(report, { unread: false, [list]: items });
}

function undoLast() {
  const [report, reading] = undoable.pop() ?? [];
  if (report) storeWork(report.key, reading);
  return report;
}

function forgetWork() {
  undoable.length = 0;
  for (const { key } of reports) if (work.has(key)) storeWork(key, undefined);
}

window.addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});
