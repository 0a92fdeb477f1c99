// The page's data, and what every script uses. The scripts are joined into one, in the order given in html.py.
const byId = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function takeJson(id) {
  const holder = byId(id);
  holder.remove(); // or a large page would keep its reports twice
  return JSON.parse(holder.textContent);
}

const vocabulary = takeJson("vocabulary");
const reports = takeJson("reports");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

function addOptions(select, values) {
  select.append(...values.map((value) => new Option(value, value)));
}

// Offsets count code points, as in the record. JavaScript's strings count UTF-16 units.
const pointCount = (text) => [...text].length;

function quoter(text) {
  const points = [...text];
  return ([start, end]) => points.slice(start, end).join("");
}

// Matches the words in any case, and across line breaks.
function wordsPattern(words) {
  return new RegExp(
    words
      .trim()
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replace(/\s+/g, "\\s+"),
    "giu",
  );
}

function spansOf(pattern, text) {
  let unit = 0;
  let point = 0;
  return [...text.matchAll(pattern)].map((match) => {
    point += pointCount(text.slice(unit, match.index));
    unit = match.index;
    return [point, point + pointCount(match[0])];
  });
}

function say(message) {
  byId("message").textContent = message;
}
