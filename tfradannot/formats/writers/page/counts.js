// Counts of the filtered reports. Each links to the view that lists exactly those reports.
function countLink(view, count, title, change) {
  if (!count) return element("span", "none", "0");
  const target = new URLSearchParams(view);
  change(target);
  const link = Object.assign(element("a", "", number(count)), { href: `#${target}` });
  link.setAttribute("aria-label", `${number(count)} ${title}`);
  return link;
}

function showTotals(view, chosen) {
  const byOutcome = Map.groupBy(chosen, (report) => outcomeOf(readingOf(report)));
  const titles = { abnormal: "abnormal", normal: "normal", problem: "with a problem" };
  const parts = Object.entries(titles).flatMap(([outcome, title]) => [
    ", ",
    countLink(view, byOutcome.get(outcome)?.length, title, (target) => target.set("outcome", outcome)),
    ` ${title}`,
  ]);
  byId("totals").replaceChildren(`${counted(chosen.length, "report")}: `, ...parts.slice(1));
}

function countFindings(chosen, matches) {
  const counts = new Map();
  for (const report of chosen) {
    for (const finding of findingsOf(readingOf(report))) {
      if (matches && !matches(finding)) continue;
      for (const name of countsAs(finding)) {
        if (!counts.has(name))
          counts.set(
            name,
            vocabulary.statuses.map(() => ({ reports: 0, last: null })),
          );
        const count = counts.get(name)[vocabulary.statuses.indexOf(finding.status)];
        if (count.last !== report) count.reports++;
        count.last = report;
      }
    }
  }
  return [...counts].map(([name, byStatus]) => [name, byStatus.map((count) => count.reports)]);
}

// Once a name is chosen, the table tells what else those reports have.
function showCounts(view) {
  const chosen = filtered(view);
  const hasName = view.has("name");
  const counts = countFindings(chosen, hasName ? null : findingTest(view));
  counts.sort(([name, a], [other, b]) => b[0] - a[0] || b[1] - a[1] || name.localeCompare(other));
  const rows = counts.map(([name, byStatus]) => {
    const cells = vocabulary.statuses.map((status, index) => {
      const narrow = (target) => {
        if (!hasName) Object.entries({ name, status }).forEach(([key, value]) => target.set(key, value));
        else if (!target.has("also", `${status}:${name}`)) target.append("also", `${status}:${name}`);
      };
      return element("td", "", countLink(view, byStatus[index], `${status} ${name}`, narrow));
    });
    return element("tr", "", Object.assign(element("th", "", name), { scope: "row" }), ...cells);
  });
  byId("counts").replaceChildren(...rows);
  showTotals(view, chosen);
}

function showProgress() {
  const confirmed = reports.filter((report) => readingOf(report).confirmed).length;
  byId("progress").textContent = `${number(confirmed)} of ${number(reports.length)} confirmed`;
}
