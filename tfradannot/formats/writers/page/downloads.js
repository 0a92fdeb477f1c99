// The files that the page gives.
function download(suffix, type, lines) {
  const link = document.createElement("a");
  const pageName = decodeURIComponent(location.pathname.split("/").pop()).replace(/\.html?$/i, "");
  link.download = `${pageName || "review"}-${suffix}`;
  link.href = URL.createObjectURL(new Blob(lines, { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}

function goldLine(report) {
  const reading = readingOf(report);
  const quote = quoter(report.text);
  const span = (offsets) => offsets && { start: offsets[0], end: offsets[1], text: quote(offsets) };
  const stated = ({ confidence, ...finding }) => ({
    label: [finding.heading, ...finding.qualifiers].join("/"),
    ...finding,
    evidence: finding.evidence?.map(span),
    mentions: finding.mentions?.map(span),
    device: finding.device && { ...finding.device, tip: span(finding.device.tip) },
  });
  const gold = {
    text: report.text,
    confirmed: Boolean(reading.confirmed),
    normal: reading.unread ? null : outcomeOf(reading) === "normal",
    findings: findingsOf(reading).map(stated),
    follow_up: reading.follow_up && adviceOf(reading).map(span),
  };
  return `${report.columns.slice(0, -1)},${JSON.stringify(gold).slice(1)}\n`;
}

function downloadGold() {
  const name = download("corrected.jsonl", "application/x-ndjson", reports.map(goldLine));
  const total = (review) => reports.filter((report) => reviewOf(report) === review).length;
  const waiting = total("changed") ? `, and not the ${number(total("changed"))} changed but unconfirmed` : "";
  say(`${name}: gold is the ${counted(total("confirmed"), "confirmed report")}${waiting}.`);
}

function downloadIds(chosen) {
  const cell = (id) => (/[",\r\n]|^$/.test(id) ? `"${id.replaceAll('"', '""')}"` : id);
  const name = download("ids.csv", "text/csv", ["id\n", ...chosen.map((report) => `${cell(report.id)}\n`)]);
  say(`${name}: ${counted(chosen.length, "id")}.`);
}
