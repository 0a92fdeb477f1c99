"use strict";
// Only one page of cards is ever in the document, which keeps thousands of reports quick.
const PAGE_SIZE = 50;
const STATUSES = ["present", "uncertain", "absent"];
const byId = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en");
const filters = byId("filters");
const reports = JSON.parse(byId("reports").textContent);
for (const report of reports) {
  report.findings = report.findings.map(([heading, status, side, confidence]) => ({ heading, status, side, confidence }));
}
let selected = [];
let first = 0;

// Finding, status and side must hold for one and the same finding. A bilateral finding is on either side.
function findingFilter({ heading, status, side }) {
  if (!heading && !status && !side) return null;
  const statuses = status.split(" ");
  return (finding) =>
    (!heading || finding.heading === heading) &&
    (!status || statuses.includes(finding.status)) &&
    (!side || finding.side === side || finding.side === "bilateral");
}

function select() {
  const chosen = Object.fromEntries(new FormData(filters));
  const matches = findingFilter(chosen);
  const search = chosen.search.trim().toLowerCase();
  selected = [];
  for (const report of reports) {
    if (chosen.outcome && report.outcome !== chosen.outcome) continue;
    if (search && !report.id.toLowerCase().includes(search)) continue;
    const findings = matches ? report.findings.filter(matches) : report.findings;
    if (matches && !findings.length) continue;
    const least = findings.reduce((lowest, finding) => Math.min(lowest, finding.confidence ?? 1), 1);
    selected.push({ report, matching: matches ? findings : [], confidence: report.outcome === "problem" ? 2 : least });
  }
  if (chosen.order === "confidence") selected.sort((a, b) => a.confidence - b.confidence);
  show(0);
}

function show(start) {
  first = start;
  const page = selected.slice(first, first + PAGE_SIZE);
  byId("cards").innerHTML = page.map(({ report }) => report.card).join(""); // escaped when the file was written
  page.forEach(({ report, matching }, position) => {
    for (const item of byId("cards").children[position].querySelectorAll("[data-finding]")) {
      item.classList.toggle("matching", matching.includes(report.findings[item.dataset.finding]));
    }
  });
  byId("shown").textContent = page.length
    ? `${number(first + 1)} to ${number(first + page.length)} of ${number(selected.length)}`
    : "No report matches";
  byId("previous").disabled = first === 0;
  byId("next").disabled = first + PAGE_SIZE >= selected.length;
  window.scrollTo(0, Math.min(window.scrollY, document.querySelector("main").offsetTop));
}

function showCounts() {
  const total = (outcome) => number(reports.filter((report) => report.outcome === outcome).length);
  byId("totals").textContent =
    `${number(reports.length)} reports\n${total("abnormal")} abnormal, ${total("normal")} normal, ` +
    `${total("problem")} with a problem`;

  const counts = new Map();
  for (const report of reports) {
    for (const { heading, status } of report.findings) {
      if (!counts.has(heading)) counts.set(heading, STATUSES.map(() => new Set()));
      counts.get(heading)[STATUSES.indexOf(status ?? "present")].add(report);
    }
  }
  for (const heading of [...counts.keys()].sort()) filters.elements.heading.add(new Option(heading));
  for (const [heading, sets] of [...counts].sort((a, b) => b[1][0].size - a[1][0].size)) {
    const row = byId("counts").insertRow();
    const button = row.insertCell().appendChild(document.createElement("button"));
    button.textContent = heading;
    button.addEventListener("click", () => {
      filters.elements.heading.value = heading;
      select();
    });
    for (const set of sets) row.insertCell().textContent = number(set.size);
  }
}

function pointAtEvidence(event) {
  for (const mark of document.querySelectorAll(".pointed")) mark.classList.remove("pointed");
  const item = event.target.closest("[data-finding]");
  if (!item) return;
  for (const mark of item.closest("article").querySelectorAll(`[data-findings~="${item.dataset.finding}"]`)) {
    mark.classList.add("pointed");
  }
}

filters.addEventListener("input", select);
filters.addEventListener("reset", () => setTimeout(select));
filters.addEventListener("submit", (event) => event.preventDefault());
byId("previous").addEventListener("click", () => show(first - PAGE_SIZE));
byId("next").addEventListener("click", () => show(first + PAGE_SIZE));
document.addEventListener("mouseover", pointAtEvidence);
document.addEventListener("focusin", pointAtEvidence);
showCounts();
select();
