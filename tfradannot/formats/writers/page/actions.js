// What buttons and keys do. An action is given the card and the row that have the focus, if any.
const rowsOf = (card) => [...card.querySelectorAll("[data-list]")];

function moveFocus(target) {
  if (!target) return;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: target.matches("article") ? "start" : "nearest" });
}

// With the focus in no card, the first one in view.
function step(card, by) {
  if (card) return moveFocus(cardOf(shown.listed[shown.listed.indexOf(reportOfCard.get(card)) + by]));
  const barBottom = byId("bar").getBoundingClientRect().bottom;
  moveFocus([...cardList.children].find((each) => each.getBoundingClientRect().bottom > barBottom));
}

// Draws the card again, and keeps the focus at the same place in it.
function redraw(card, position = -1) {
  refresh(reportOfCard.get(card).key);
  const rows = rowsOf(card);
  const row = rows[Math.min(position, rows.length - 1)];
  if (row) moveFocus(row);
  else if (!card.contains(document.activeElement) || !document.activeElement.checkVisibility())
    card.focus({ preventScroll: true });
}

function closeFilters() {
  document.body.classList.remove("filtering");
  step(null);
}

// These wrap an action that needs a card with text, or a row, and changes its report.
const onReport = (change) => (card, row) => {
  const report = card && reportOfCard.get(card);
  if (!report?.text) return;
  const position = rowsOf(card).indexOf(row);
  change(report, readingOf(report), row);
  redraw(card, position);
};
const onRow = (change) => (card, row) => row && onReport(change)(card, row);
const onFinding = (changes) =>
  onRow((report, reading, { dataset: { list, index } }) => {
    if (list === "findings")
      replaceItem(report, list, index, amended(reading[list][index], changes(reading[list][index])));
  });
const setStatus = (status) => onFinding(() => ({ status }));
const toggleSide = (side) => onFinding((finding) => ({ side: finding.side === side ? null : side }));

const add = (list) => (card) => {
  const report = card && reportOfCard.get(card);
  if (report?.text && list in readingOf(report)) openEditor(card, list);
};

function turnPage(by) {
  goToPage(shown.page + by);
  step(null);
}

const actions = {
  nextReport: (card) => step(card, 1),
  previousReport: (card) => step(card, -1),
  nextRow: (card, row) => moveFocus(rowsOf(card)[rowsOf(card).indexOf(row) + 1]),
  previousRow: (card, row) => moveFocus(rowsOf(card)[rowsOf(card).indexOf(row) - 1] ?? card),
  nextPage: () => turnPage(1),
  previousPage: () => turnPage(-1),
  confirm(card) {
    if (!card) return;
    onReport((report) => correct(report, { confirmed: true }))(card);
    step(card, 1);
  },
  toggleConfirmed: onReport((report, reading) => correct(report, { confirmed: !reading.confirmed || undefined })),
  toggleUnread: onReport((report, reading) => correct(report, { unread: !reading.unread })),
  reset: onReport((report) => setReading(report, report.model)),
  remove: onRow((report, reading, row) => replaceItem(report, row.dataset.list, row.dataset.index)),
  edit: (card, row) => row && openEditor(card, row.dataset.list, Number(row.dataset.index)),
  addFinding: add("findings"),
  addAdvice: add("follow_up"),
  cancel: () => leaveEditor(editing),
  undo() {
    const report = undoLast();
    if (!report) return say("Nothing to undo.");
    refresh(report.key);
    moveFocus(cardOf(report));
    say(`Took back the last change to report ${report.id}.`);
  },
  search: () => filters.elements.search.focus(),
  openFilters() {
    document.body.classList.add("filtering");
    filters.elements.name.focus();
  },
  closeFilters,
  clearFilters: () => goTo(new URLSearchParams()),
  help: () => byId("help").showModal(),
  closeHelp: () => byId("help").close(),
  downloadGold,
  downloadIds: () => downloadIds(filtered(shown.view)),
  forget() {
    if (!window.confirm("Erase every correction and confirmation of these reports from this browser?")) return;
    forgetWork();
    refresh();
  },
};

const MOVING_KEYS = { j: actions.nextReport, k: actions.previousReport };
const CARD_KEYS = { ArrowDown: actions.nextRow, ArrowUp: actions.previousRow };
// These ignore a key that is held down, which would confirm or remove what nobody has read.
const SINGLE_KEYS = {
  c: actions.confirm,
  p: setStatus("present"),
  u: setStatus("uncertain"),
  a: setStatus("absent"),
  l: toggleSide("left"),
  r: toggleSide("right"),
  b: toggleSide("bilateral"),
  x: actions.remove,
  Delete: actions.remove,
  e: actions.edit,
  n: actions.addFinding,
  f: actions.addAdvice,
  o: actions.toggleUnread,
  z: actions.undo,
  d: actions.downloadGold,
  s: actions.openFilters,
  "/": actions.search,
  "?": actions.help,
};

function leaveEditor({ card, list, index }) {
  closeEditor();
  const rows = rowsOf(card).filter((row) => row.dataset.list === list);
  moveFocus(rows[index] ?? card);
}

function run(action, target) {
  say("");
  action(target.closest("article"), target.closest("[data-list]"));
}

document.addEventListener("keydown", (event) => {
  const { target } = event;
  const key = event.key?.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey || event.altKey || byId("help").open) return;
  let action;
  if (key === "Escape") action = editing ? actions.cancel : target.closest("aside, #bar") && closeFilters;
  else if (target.matches("input, select")) return;
  else if (editing) action = key === "Enter" && !target.matches("button, a") && (() => editor.requestSubmit());
  else if (key === "Enter") action = target.matches("[data-list]") && actions.edit;
  else
    action = MOVING_KEYS[key] || (target.closest("article") && CARD_KEYS[key]) || (!event.repeat && SINGLE_KEYS[key]);
  if (!action) return;
  event.preventDefault();
  run(action, target);
});
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-action]");
  if (button) run(actions[button.dataset.action], button);
});
// A press on a button would otherwise drop the selected words that it is to act on.
cardList.addEventListener("mousedown", (event) => event.target.matches("[data-action^=add]") && event.preventDefault());
cardList.addEventListener("mouseover", ({ target }) =>
  pointAt(target.closest("li") ?? document.activeElement.closest("#cards li")),
);
cardList.addEventListener("focusin", ({ target }) => {
  pointAt(target.closest("li"));
  // Browsers count an element under the bar, or under the text, as being in view.
  if (target.matches(":focus-visible:not(article, .text)")) target.scrollIntoView({ block: "nearest" });
});
editor.addEventListener("submit", (event) => {
  event.preventDefault();
  const { card, report, list, index } = editing;
  if (!saveEditor()) return;
  refresh(report.key);
  leaveEditor({ card, list, index: index ?? readingOf(report)[list].length - 1 });
});
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  applyTyping();
  closeFilters();
});
window.addEventListener("storage", ({ key, newValue }) => {
  if (!key?.startsWith(STORAGE_PREFIX)) return;
  remember(key.slice(STORAGE_PREFIX.length), JSON.parse(newValue));
  refresh(key.slice(STORAGE_PREFIX.length));
});
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--bar", `${byId("bar").offsetHeight}px`);
}).observe(byId("bar"));

loadWork();
setUpFilters();
setUpEditor();
showProgress();
showAddress();
