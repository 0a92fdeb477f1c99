// The list of cards. Only one page of them is ever in the document, which keeps thousands of reports quick.
const PAGE_SIZE = 50;
const TYPING_PAUSE_MS = 150;
const RECOUNT_PAUSE_MS = 400; // counting reads every report, so it waits for a pause in the corrections
const cardList = byId("cards");
// `listed` is kept until the filters change, so that a report does not move or vanish while it is being corrected.
const shown = { view: null, listed: [], page: 1, emphasis: {} };
let recount;
let typing = null; // {field, timer}: the keystrokes in one field make one step of the history

function showAddress() {
  clearTimeout(typing?.timer);
  showInForm(addressView());
  const view = formView();
  if (String(view) !== String(shown.view)) {
    const words = view.get("search")?.trim();
    Object.assign(shown, { view, listed: ordered(view) });
    shown.emphasis = { matches: findingTest(view), search: words ? wordsPattern(words) : null };
    showCounts(view);
  }
  const active = [...view.keys()].filter((key) => key !== "order" && key !== "search").length;
  byId("open-filters").textContent = active ? `Filters (${active})` : "Filters";
  showPage(parseInt(addressView().get("page")) || 1);
}

function showPage(wanted) {
  const pages = Math.ceil(shown.listed.length / PAGE_SIZE);
  shown.page = Math.max(1, Math.min(wanted, pages));
  const first = (shown.page - 1) * PAGE_SIZE;
  const cards = shown.listed.slice(first, first + PAGE_SIZE).map(newCard);
  closeEditor();
  for (const card of cards) fillCard(card, shown.emphasis);
  cardList.replaceChildren(...cards);
  cards.forEach(scrollToMatch);
  byId("shown").textContent = cards.length
    ? `${number(first + 1)} to ${number(first + cards.length)} of ${number(shown.listed.length)}`
    : "No report matches";
  byId("previous").disabled = shown.page === 1;
  byId("next").disabled = shown.page >= pages;
  window.scrollTo(0, 0);
}

function goTo(view, replaces = false) {
  if (String(view) !== String(addressView())) history[replaces ? "replaceState" : "pushState"](null, "", `#${view}`);
  showAddress();
}

function goToPage(page) {
  typing = null;
  goTo(new URLSearchParams([...shown.view, ...(page > 1 ? [["page", page]] : [])]));
}

// The report's card, after turning to its page. Undefined if the list does not have it.
function cardOf(report) {
  const position = shown.listed.indexOf(report);
  if (position < 0) return undefined;
  const page = Math.floor(position / PAGE_SIZE) + 1;
  if (page !== shown.page) goToPage(page);
  return cardList.children[position % PAGE_SIZE];
}

// After a change to the work that is stored under this key, or under any.
function refresh(key) {
  for (const card of cardList.children) {
    if (key && reportOfCard.get(card).key !== key) continue;
    if (editing?.card === card) closeEditor();
    fillCard(card, shown.emphasis);
  }
  showProgress();
  clearTimeout(recount);
  recount = setTimeout(() => showCounts(shown.view), RECOUNT_PAUSE_MS);
}

function applyTyping() {
  if (!typing?.timer) return;
  goTo(formView(), typing.hasStep);
  Object.assign(typing, { timer: null, hasStep: true });
}

function onFilterInput({ target }) {
  if (target.form !== filters) return;
  clearTimeout(typing?.timer);
  if (target.type === "search" || target.type === "number") {
    if (typing?.field !== target) typing = { field: target, hasStep: false };
    typing.timer = setTimeout(applyTyping, TYPING_PAUSE_MS);
    return;
  }
  typing = null;
  // Most reports that name a pneumothorax deny it.
  const isFirstChoice = ["name", "device"].includes(target.name) && !shown.view.has(target.name);
  if (isFirstChoice && filters.elements.change.value !== "gone") filters.elements.status.value ||= "present uncertain";
  goTo(formView());
}

document.addEventListener("input", ({ target }) => target.tagName === "SELECT" || onFilterInput({ target }));
document.addEventListener("change", ({ target }) => target.tagName === "SELECT" && onFilterInput({ target }));
window.addEventListener("hashchange", () => {
  const wasOnCount = document.activeElement.matches("aside a");
  showAddress();
  typing = null;
  if (wasOnCount) closeFilters();
});
