// The view: which reports are listed, and in what order. The address holds it, and the form shows it.
const filters = byId("filters");
const controls = [...filters.elements].filter((control) => control.name);

function setUpFilters() {
  addOptions(filters.elements.name, [...names.keys()].sort());
  addOptions(filters.elements.status, vocabulary.statuses);
  addOptions(filters.elements.side, vocabulary.sides);
  addOptions(filters.elements.change, vocabulary.changes);
  addOptions(filters.elements.device, vocabulary.deviceKinds);
  filters.querySelector(`[name=order] [value=${filters.dataset.order}]`).defaultSelected = true;
}

const addressView = () => new URLSearchParams(location.hash.slice(1));

function formView() {
  const isDefault = ([key, value]) => !value || (key === "order" && value === filters.dataset.order);
  return new URLSearchParams([...new FormData(filters)].filter((entry) => !isDefault(entry)));
}

function showInForm(view) {
  for (const control of controls) {
    const value = view.get(control.name) ?? "";
    if (control.type === "checkbox") control.checked = Boolean(value);
    else if (control.value !== value) control.value = value;
    if (control.selectedIndex === -1) control.value = "";
  }
  filters.elements.order.value ||= filters.dataset.order;
  const boxes = view.getAll("also").map((value) => {
    const box = Object.assign(element("input"), { type: "checkbox", name: "also", value, checked: true });
    return element("label", "tick", box, `and ${value.replace(":", " ")}`);
  });
  byId("also").replaceChildren(...boxes);
}

const countsAs = (finding) => names.get(finding.name).countsAs;
const deviceKind = (finding) => finding.device?.kind ?? names.get(finding.name).device;
const isOneOf = (key) => (wanted) => {
  const values = wanted.split(" ");
  return (finding) => values.includes(finding[key]);
};

const FINDING_TESTS = {
  name: (name) => (finding) => countsAs(finding).includes(name),
  status: isOneOf("status"),
  side: (side) => (finding) => finding.side === side || finding.side === "bilateral",
  change: isOneOf("change"),
  size: (least) => (finding) => finding.size_mm != null && finding.size_mm >= Number(least),
  device: (kind) => (finding) => (kind === "all" ? Boolean(deviceKind(finding)) : deviceKind(finding) === kind),
  misplaced: () => (finding) => Boolean(finding.device?.misplaced),
};

const REPORT_TESTS = {
  search(words) {
    const pattern = wordsPattern(words);
    return (report) => report.text.search(pattern) >= 0 || report.id.search(pattern) >= 0;
  },
  also(value) {
    const [, status, name] = value.match(/^([^:]*):?(.*)/s);
    const matches = findingTest(new URLSearchParams({ status, name }));
    return (report) => findingsOf(readingOf(report)).some(matches);
  },
  advice: () => (report) => adviceOf(readingOf(report)).length > 0,
  outcome: (outcome) => (report) => outcomeOf(readingOf(report)) === outcome,
  review: (reviews) => (report) => reviews.split(" ").includes(reviewOf(report)),
};

function allOf(makers, view) {
  const tests = [...view].filter(([key]) => key in makers).map(([key, value]) => makers[key](value));
  return tests.length ? (item) => tests.every((test) => test(item)) : null;
}

// All of these must hold for one and the same finding. Null if the view has none.
const findingTest = (view) => allOf(FINDING_TESTS, view);

function filtered(view) {
  const [matches, passes] = [findingTest(view), allOf(REPORT_TESTS, view)];
  return reports.filter(
    (report) => (!matches || findingsOf(readingOf(report)).some(matches)) && (!passes || passes(report)),
  );
}

function ordered(view) {
  const matches = findingTest(view) ?? (() => true);
  const leastConfidence = (report) =>
    readingOf(report).unread
      ? 2
      : Math.min(
          1,
          ...readingOf(report)
            .findings.filter(matches)
            .map((each) => each.confidence ?? 1),
        );
  const ranks = {
    confidence: leastConfidence,
    shuffled: (report) => parseInt(report.key.slice(0, 8), 16),
    input: () => 0,
  };
  const rank = ranks[view.get("order") ?? filters.dataset.order];
  return filtered(view)
    .map((report) => [rank(report), report])
    .sort((a, b) => a[0] - b[0])
    .map(([, report]) => report);
}
