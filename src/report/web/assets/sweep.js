// How the result follows one or two values.

const withUnit = (axis, value) => `${value}${axis.unit}`;

function settingsOf(data, values) {
  return data.axes
    .map((axis, index) => `${axis.field} = ${withUnit(axis, values[index])}`)
    .join(", ");
}

function describeFound(data, found) {
  const target = `${rounded(100 * data.target, 2)}%`;
  const rate = `${percent(found.win_rate.estimate)} (${percentRange(found.win_rate)})`;
  const settings = settingsOf(data, found.values);
  if (!found.between)
    return `A's wins do not pass ${target}. The nearest is ${rate}, with ${settings}.`;
  const again = found.crosses_again ? " They cross again further on." : "";
  if (found.met) return `${settings} gives ${target}: A wins ${rate}.${again}`;
  const [below, above] = found.between.map((value) => withUnit(data.axes[0], value));
  return `A's wins jump past ${target} between ${below} and ${above}. With ${settings} they are ${rate}.${again}`;
}

function findingsSection(data) {
  const reasons = {
    noise: "its results differ no more than chance allows. More runs may show one.",
    none: "at every value, every run ended the same way.",
    unreached: "the rules in play are the same at every value.",
  };
  const lines = [
    ...data.axes
      .filter((axis) => axis.effect !== "some")
      .map(
        (axis) =>
          `${axis.field} has no effect${axis.effect === "noise" ? " beyond noise" : ""}: ${reasons[axis.effect]}`,
      ),
    ...(data.found ?? []).map((found) => describeFound(data, found)),
  ];
  return (
    lines.length > 0 &&
    element(
      "section",
      { id: "findings" },
      lines.map((line) => paragraph(lines.length > 2 ? line : element("b", {}, line))),
    )
  );
}

function sweepSection(data) {
  const [across, down] = data.axes;
  const detail = element("div", { id: "detail", "aria-live": "polite" });
  const curveFrame = element("div", {});
  const settings = { measure: "win_rate", row: 0 };
  const rowOf = (row) =>
    data.points.filter((point) => !down || point.values[1] === down.values[row]);
  const describe = (point) =>
    refill(detail, element("h3", {}, settingsOf(data, point.values)), scoreFacts(point));

  function drawCurve(change) {
    const { measure, row } = Object.assign(settings, change);
    const found = data.found?.[row];
    const isRate = measure === "win_rate";
    const format = isRate ? percent : points;
    const name = across.unit ? `${across.field} (${across.unit})` : across.field;
    refill(
      curveFrame,
      curve({
        samples: rowOf(row).map((point) => ({
          x: point.values[0],
          ...point[measure],
          choose: () => describe(point),
          label: `${settingsOf(data, point.values)}: ${format(point[measure].estimate)}`,
        })),
        bottom: isRate ? 0 : -1,
        format,
        title: down ? `${name}, with ${down.field} = ${withUnit(down, down.values[row])}` : name,
        level: isRate ? data.target : undefined,
        mark: found?.between ? found.values[0] : undefined,
      }),
    );
  }

  const names = (axis) => axis.values.map((value) => withUnit(axis, value));
  const grid =
    down &&
    down.values.map((_, row) =>
      rowOf(row).filter((point) => across.values.includes(point.values[0])),
    );
  const map =
    down &&
    heatMap(names(down), names(across), (row, column) => {
      const point = grid[row][column];
      return {
        level: leadOf(point),
        text: String(wholePercent(point.win_rate.estimate)),
        label: `${settingsOf(data, point.values)}: ${percent(point.win_rate.estimate)}`,
        choose: () => {
          describe(point);
          drawCurve({ row });
        },
      };
    });
  drawCurve({});
  if (map) map.choose(0, 0);
  else
    describe(
      data.points.find((point) => point.values[0] === data.found?.[0].values[0]) ?? data.points[0],
    );

  const hasMargins = Boolean(data.points[0].margin);
  return section(
    "",
    element(
      "div",
      { class: "split" },
      element(
        "div",
        {},
        map && [
          paragraph(`A's wins in %, with ${across.field} across and ${down.field} down`),
          map.node,
          legend("B wins", "A wins"),
          element("br", {}),
        ],
        element(
          "div",
          { class: "controls" },
          menu(
            "measure",
            "Curve of",
            { win_rate: "A's wins", ...(hasMargins && { margin: "A's margin" }) },
            (measure) => drawCurve({ measure }),
          ),
        ),
        curveFrame,
      ),
      element("div", { class: "aside" }, detail, hasMargins && marginNote()),
    ),
  );
}

function pointsSection(data) {
  const hasMargins = Boolean(data.points[0].margin);
  const columns = Object.fromEntries(
    [
      ...data.axes.map((axis) => axis.field),
      "A wins",
      "95%",
      "Draws",
      ...(hasMargins ? ["Margin"] : []),
    ].map((name) => [name, "number"]),
  );
  return section(
    "Every point",
    table(
      "points",
      columns,
      data.points.map((point) => [
        ...point.values.map((value, index) => withUnit(data.axes[index], value)),
        percent(point.win_rate.estimate),
        percentRange(point.win_rate),
        point.draws,
        ...(hasMargins ? [points(point.margin.estimate)] : []),
      ]),
    ),
  );
}

views.sweep = (data) => [
  heading(`Sweep of ${data.axes.map((axis) => axis.field).join(" and ")}`, [
    ofSide(0, `A: ${data.sides[0]}`),
    " against ",
    ofSide(1, `B: ${data.sides[1]}`),
    `. ${counted(data.runs, "run")} at each point, on the same seeds.`,
  ]),
  findingsSection(data),
  sweepSection(data),
  pointsSection(data),
];
