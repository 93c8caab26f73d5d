// Every unit against every other, or what a change did to that.

function matchupTerms(data) {
  const measure = { cost: "resources", supply: "supply", count: "units" }[data.equal];
  return (
    `${data.equal === "count" ? "" : "About "}${data.budget} ${measure} a side, ` +
    `and ${counted(data.runs, "run")} a matchup.`
  );
}

const pairKey = (unit, opponent) => JSON.stringify([unit, opponent]);

function pairTitle(pair, counts) {
  return element(
    "h3",
    {},
    ofSide(0, `${counts[0]} ${pair.unit}`),
    " against ",
    ofSide(1, `${counts[1]} ${pair.opponent}`),
  );
}

function describeCell(data, cell) {
  const unit = data.units.find((each) => each.unit === cell.unit);
  const names = (list) =>
    list.slice(0, 8).join(", ") + (list.length > 8 ? ` and ${list.length - 8} more` : "");
  return [
    pairTitle(cell, cell.counts),
    data.equal !== "count" && aside(`${cell.prices[0]} against ${cell.prices[1]} in ${data.equal}`),
    scoreFacts(cell),
    element("h3", {}, `${unit.unit} loses to`),
    paragraph(names(unit.counters) || "nothing"),
    element("h3", {}, "and beats"),
    paragraph(names(unit.beats) || "nothing"),
  ];
}

function matrixSection(data) {
  const cells = new Map(data.cells.map((cell) => [pairKey(cell.unit, cell.opponent), cell]));
  const detail = element("div", { id: "detail", "aria-live": "polite" });
  const frame = element("div", {});
  const settings = { measure: "wins", order: "strength" };

  function paint(cell) {
    const wins = cell.draws === data.runs ? "=" : String(wholePercent(cell.win_rate.estimate));
    return {
      level: settings.measure === "wins" ? leadOf(cell) : cell.margin.estimate,
      text: settings.measure === "wins" ? wins : points(cell.margin.estimate),
      label: `${cell.unit} against ${cell.opponent}: ${percent(cell.win_rate.estimate)}`,
      choose: () => refill(detail, describeCell(data, cell)),
    };
  }

  function draw(change) {
    Object.assign(settings, change);
    const names = data.units.map((unit) => unit.unit);
    if (settings.order === "name") names.sort((one, other) => one.localeCompare(other));
    const map = heatMap(
      names,
      names,
      (row, column) => row !== column && paint(cells.get(pairKey(names[row], names[column]))),
    );
    refill(frame, map.node, legend("the row loses", "the row wins"));
    if (names.length > 1) map.choose(0, 1);
  }

  draw({});
  return section(
    "",
    element(
      "div",
      { class: "controls" },
      menu("measure", "Show", { wins: "wins, in %", margin: "margin" }, (measure) =>
        draw({ measure }),
      ),
      menu("order", "Order by", { strength: "strength", name: "name" }, (order) => draw({ order })),
    ),
    element(
      "div",
      { class: "split" },
      frame,
      element("div", { class: "aside" }, detail, marginNote()),
    ),
  );
}

function standingsSection(data) {
  const columns = {
    Unit: "",
    Score: "number",
    "": "",
    Beats: "number",
    "Loses to": "number",
    "Hardest counters": "wraps",
  };
  return section(
    "Standings",
    table(
      "standings",
      columns,
      data.units.map((unit) => [
        unit.unit,
        percent(unit.score),
        gauge({ estimate: unit.score }, "var(--first)"),
        unit.beats.length,
        unit.counters.length,
        unit.counters.slice(0, 3).join(", "),
      ]),
    ),
    aside("The score is over all opponents, with a draw as half a win."),
  );
}

function describeChange(change) {
  const { before, after } = change;
  const hasOtherArmies = String(before.counts) !== String(after.counts);
  return [
    pairTitle(change, after.counts),
    element("h3", {}, "Now"),
    scoreFacts(after),
    element("h3", {}, hasOtherArmies ? `Before, ${before.counts.join(" against ")}` : "Before"),
    scoreFacts(before),
  ];
}

// The rows are the units that gain, and the columns those that they gain against.
function changeMapSection(changes) {
  const cells = new Map(changes.map((change) => [pairKey(change.unit, change.opponent), change]));
  const [rows, columns] = ["unit", "opponent"].map((key) => [
    ...new Set(changes.map((each) => each[key])),
  ]);
  const detail = element("div", { id: "detail", "aria-live": "polite" });
  const gainOf = (change) => change.after.margin.estimate - change.before.margin.estimate;
  const largest = changes.reduce((most, change) => Math.max(most, Math.abs(gainOf(change))), 0.01);
  const map = heatMap(rows, columns, (row, column) => {
    const change = cells.get(pairKey(rows[row], columns[column]));
    return (
      change && {
        level: Math.sign(gainOf(change)) * (0.15 + (0.85 * Math.abs(gainOf(change))) / largest),
        text: points(gainOf(change)) + (change.flips ? "*" : ""),
        label: `${change.unit} against ${change.opponent}: ${points(gainOf(change))}`,
        choose: () => refill(detail, describeChange(change)),
      }
    );
  });
  map.choose(0, 0);
  return section(
    "What the row gains in margin",
    element(
      "div",
      { class: "split" },
      element("div", {}, map.node, aside("A star marks a flip. A blank is no gain beyond noise.")),
      element("div", { class: "aside" }, detail, marginNote()),
    ),
  );
}

function changeListSection(changes) {
  const columns = { Gains: "", Against: "", Wins: "number", Margin: "number", "": "" };
  const frame = element("div", {});
  const draw = (wanted) =>
    refill(
      frame,
      table(
        "changes",
        columns,
        changes
          .filter((change) => `${change.unit} ${change.opponent}`.toLowerCase().includes(wanted))
          .map(({ unit, opponent, before, after, flips }) => [
            `${after.counts[0]} ${unit}`,
            `${after.counts[1]} ${opponent}`,
            `${percent(before.win_rate.estimate)} → ${percent(after.win_rate.estimate)}`,
            `${points(before.margin.estimate)} → ${points(after.margin.estimate)}`,
            flips && element("span", { class: "tag" }, "flips"),
          ]),
      ),
    );
  draw("");
  return section(
    "Every change beyond noise",
    element("div", { class: "controls" }, searchBox("Find a unit", draw)),
    frame,
  );
}

function comparisonView(data) {
  const flipCount = data.changes.filter((change) => change.flips).length;
  const title =
    data.changes.length === 0
      ? "No matchup changes beyond noise"
      : `${counted(data.changes.length, "matchup moves", "matchups move")}, and ${counted(flipCount, "flips", "flip")}`;
  return [
    heading(
      title,
      `The change reaches ${data.reached} of ${counted(data.matchups, "matchup")}. ${matchupTerms(data)}`,
      `Compared with ${data.against.join(", ")}, on the same seeds.`,
      data.added.length > 0 && `Only in the new rules: ${data.added.join(", ")}.`,
      data.removed.length > 0 && `Only in the old rules: ${data.removed.join(", ")}.`,
    ),
    data.changes.length > 0 && [changeMapSection(data.changes), changeListSection(data.changes)],
  ];
}

views.matchups = (data) =>
  data.changes
    ? comparisonView(data)
    : [
        heading(`Matchups of ${counted(data.units.length, "unit")}`, matchupTerms(data), [
          data.unbeaten.length > 0
            ? `Nothing beats ${data.unbeaten.join(", ")}. `
            : "Every unit has a counter. ",
          data.winless.length > 0
            ? `Beating nothing: ${data.winless.join(", ")}.`
            : "Every unit beats another.",
        ]),
        matrixSection(data),
        standingsSection(data),
      ];
