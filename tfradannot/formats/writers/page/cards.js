// Fills a card's frame with the report's findings as they now stand, and points out their words.
const MARKS = [...vocabulary.statuses, "advice"]; // where they overlap, the first shows
const REVIEW_TITLES = { untouched: "", changed: "changed, not confirmed", confirmed: "\u2713 confirmed" };
const reportOfCard = new WeakMap();
const piecesOfRow = new WeakMap(); // for each row: the pieces of text that are its words, and those around them

function newCard(report) {
  const holder = document.createElement("template");
  holder.innerHTML = report.card; // escaped when the file was written
  const card = holder.content.firstElementChild;
  card.tabIndex = 0;
  card.setAttribute("aria-label", `Report ${card.querySelector("b").textContent}`);
  card.querySelector("header").append(element("span", "review"));
  if (report.text) card.querySelector(".findings").after(fromTemplate("card-buttons"));
  reportOfCard.set(card, report);
  return card;
}

function fillCard(card, { matches, search }) {
  const report = reportOfCard.get(card);
  const reading = readingOf(report);
  const text = card.querySelector(".text");
  const quote = quoter(text.textContent);
  const marks = search ? spansOf(search, text.textContent).map((span) => ({ span, kind: "hit" })) : [];
  const own = (row, kind, words, around = []) => {
    piecesOfRow.set(row, { kind, words: [], around: [] });
    marks.push(...words.map((span) => ({ span, kind, row, part: "words" })));
    marks.push(...around.map((span) => ({ span, row, part: "around" })));
    return row;
  };
  const findingRows = findingsOf(reading).map((finding, index) => {
    const row = newRow("findings", index, finding.status, finding.status, ...describe(finding, quote));
    row.classList.toggle("matching", Boolean(matches?.(finding)));
    const evidence = finding.evidence ?? [];
    return own(row, finding.status, finding.mentions?.length ? finding.mentions : evidence, evidence);
  });
  const adviceRows = adviceOf(reading).map((span, index) =>
    own(newRow("follow_up", index, "advice", "follow-up", element("span", "", quote(span))), "advice", [span]),
  );
  for (const place of card.querySelectorAll("[data-spans]")) own(place, "place", JSON.parse(place.dataset.spans));
  card.querySelector(".findings").replaceChildren(...findingRows, ...adviceRows);
  text.replaceChildren(...markedPieces(quote, pointCount(report.text), marks));
  showState(card, report, reading);
}

function showState(card, report, reading) {
  const outcome = outcomeOf(reading);
  Object.assign(card.querySelector(".outcome"), { className: `outcome ${outcome}`, textContent: outcome });
  card.dataset.review = reviewOf(report);
  card.classList.toggle("unread", reading.unread);
  card.classList.toggle("gives-advice", "follow_up" in reading);
  card.querySelector(".review").textContent = REVIEW_TITLES[card.dataset.review];
  card.querySelector("[data-action=toggleConfirmed]")?.setAttribute("aria-pressed", Boolean(reading.confirmed));
  card.querySelector("[data-action=toggleUnread]")?.setAttribute("aria-pressed", reading.unread);
}

function newRow(list, index, kind, title, ...body) {
  const row = element("li", "", element("mark", kind, title), ...body, fromTemplate("row-buttons"));
  row.tabIndex = 0;
  Object.assign(row.dataset, { list, index });
  return row;
}

function describe({ name, qualifiers, side, change, size_mm, device, confidence }, quote) {
  const details = {
    side,
    change,
    size: size_mm != null && `${size_mm} mm`,
    misplaced: device?.misplaced && "misplaced",
    tip: device?.tip && `tip: ${quote(device.tip)}`,
    carina: device?.carina_mm != null && `${device.carina_mm} mm from the carina`,
  };
  const chips = Object.entries(details).flatMap(([kind, words]) => (words ? [" ", element("i", kind, words)] : []));
  const terms = element("small", "", qualifiers.filter((each) => each !== side).join(", "));
  return [
    element("span", "", element("b", "", name), ...chips, " ", terms),
    element("small", "", confidence?.toFixed(3) ?? ""),
  ];
}

// The text, cut wherever a mark starts or ends, since marks overlap and elements cannot.
function markedPieces(quote, length, marks) {
  const cuts = [...new Set([0, length, ...marks.flatMap((mark) => mark.span)])].sort((a, b) => a - b);
  const starting = Map.groupBy(marks, (mark) => mark.span[0]);
  let covering = [];
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    covering = [...covering, ...(starting.get(start) ?? [])].filter((mark) => mark.span[1] > start);
    if (!covering.length) return quote([start, end]);
    const has = (kind) => covering.some((mark) => mark.kind === kind);
    const kind = MARKS.find(has);
    const piece = element(kind ? "mark" : "span", kind, quote([start, end]));
    piece.classList.toggle("hit", has("hit"));
    for (const { row, part } of covering) if (row) piecesOfRow.get(row)[part].push(piece);
    return piece;
  });
}

function pointAt(row) {
  for (const piece of document.querySelectorAll("[data-pointed]")) delete piece.dataset.pointed;
  if (!row) return;
  const { kind, words, around } = piecesOfRow.get(row);
  for (const piece of around) piece.dataset.pointed = "around";
  for (const piece of words) piece.dataset.pointed = kind;
  scrollTextTo(words[0]);
}

// A long text scrolls in its own box, which stays beside or above the findings.
function scrollTextTo(piece) {
  if (!piece) return;
  const box = piece.parentElement;
  const isInView =
    piece.offsetTop >= box.scrollTop && piece.offsetTop + piece.offsetHeight <= box.scrollTop + box.clientHeight;
  if (!isInView) box.scrollTop = piece.offsetTop - box.clientHeight / 3;
}

function scrollToMatch(card) {
  scrollTextTo(card.querySelector(".hit") ?? piecesOfRow.get(card.querySelector(".matching"))?.words[0]);
}

// The words that are selected in this card's text, without the space around them.
function selectedSpan(card) {
  const selection = getSelection();
  const text = card.querySelector(".text");
  const range = selection.rangeCount ? selection.getRangeAt(0).cloneRange() : null;
  if (!range || !text.contains(range.startContainer)) return null;
  if (!text.contains(range.endContainer)) range.setEnd(text, text.childNodes.length); // a triple click runs past it
  const words = range.toString().trim();
  if (!words) return null;
  const leading = range.toString().search(/\S/);
  range.collapse(true);
  range.setStart(text, 0);
  const start = pointCount(range.toString()) + leading;
  return [start, start + pointCount(words)];
}
