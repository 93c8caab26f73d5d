// Heat maps, curves and bars.

const shape = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// From orange at -1, through grey, to blue at 1.
function heatColor(level) {
  const middle = [238, 238, 236];
  const end = level < 0 ? [230, 138, 24] : [18, 103, 172];
  const share = Math.min(1, Math.abs(level));
  return `rgb(${middle.map((part, index) => Math.round(part + (end[index] - part) * share))})`;
}

function legend(low, high) {
  const colors = [-1, 0, 1].map(heatColor);
  return element(
    "div",
    { class: "legend faint" },
    low,
    element("i", { style: `background: linear-gradient(90deg, ${colors})` }),
    high,
  );
}

const leadOf = (score) =>
  (score.wins[0] - score.wins[1]) / (score.wins[0] + score.wins[1] + score.draws);

function heatSizes(columnCount) {
  const narrow = matchMedia("(max-width: 860px)").matches;
  if (columnCount > 26) return { width: 13, height: 13, text: 10, hasText: false };
  if (narrow) return { width: 20, height: 26, text: 9, hasText: true };
  const width = Math.min(56, Math.floor(740 / columnCount));
  return { width, height: Math.min(width, 36), text: width < 36 ? 11 : 14, hasText: true };
}

// `cellAt(row, column)` gives {level, text, label, choose}, or nothing for a blank.
function heatMap(rowNames, columnNames, cellAt) {
  const sizes = heatSizes(columnNames.length);
  const nameCell = (name) => element("th", { title: name }, element("span", {}, name));
  const isUpright = columnNames.every((name) => name.length * 0.65 * sizes.text < sizes.width);
  const rowHeads = rowNames.map(nameCell);
  const columnHeads = columnNames.map(nameCell);
  let chosen = { row: 0, column: 0 };

  function choose(row, column) {
    const cell = cellAt(row, column);
    if (!cell) return false;
    for (const [place, isOn] of [
      [chosen, false],
      [{ row, column }, true],
    ]) {
      nodes[place.row][place.column].classList.toggle("chosen", isOn);
      rowHeads[place.row].classList.toggle("marked", isOn);
      columnHeads[place.column].classList.toggle("marked", isOn);
    }
    chosen = { row, column };
    cell.choose();
    return true;
  }

  function keydown(event) {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[
      event.key
    ];
    if (!step) return;
    event.preventDefault();
    let { row, column } = chosen;
    do {
      row += step[0];
      column += step[1];
    } while (nodes[row]?.[column] && !choose(row, column));
  }

  const nodes = rowNames.map((_, row) =>
    columnNames.map((_, column) => {
      const cell = cellAt(row, column);
      if (!cell) return element("td", { class: "blank" });
      const style = `background: ${heatColor(cell.level)}; color: ${cell.level > 0.72 ? "#fff" : "#14181e"}`;
      return element(
        "td",
        { style, title: cell.label, click: () => choose(row, column) },
        sizes.hasText && cell.text,
      );
    }),
  );
  const style = `--width: ${sizes.width}px; --height: ${sizes.height}px; --text: ${sizes.text}px`;
  const node = element(
    "div",
    { class: "scrolls" },
    element(
      "table",
      { id: "heat", class: "heat", style, tabindex: 0, keydown },
      element(
        "thead",
        { class: isUpright ? "upright" : "sideways" },
        element("tr", {}, element("th", {}), columnHeads),
      ),
      element(
        "tbody",
        {},
        nodes.map((cells, row) => element("tr", {}, rowHeads[row], cells)),
      ),
    ),
  );
  return { node, choose };
}

// A bar from `zero` to the estimate, with its interval, on a scale from 0 to 1.
function gauge(interval, color, zero = 0) {
  const at = (share) => `${100 * share}%`;
  const span = (from, to) => ({ x: at(Math.min(from, to)), width: at(Math.abs(to - from)) });
  return shape(
    "svg",
    { class: "gauge", "aria-hidden": true },
    shape("rect", { width: "100%", y: 2, height: 10, rx: 2, fill: "var(--rule)", opacity: 0.6 }),
    shape("rect", { ...span(zero, interval.estimate), y: 2, height: 10, rx: 2, fill: color }),
    interval.high > interval.low &&
      shape("rect", { ...span(interval.low, interval.high), y: 6, height: 2, fill: "var(--ink)" }),
  );
}

function ratesTable(rows) {
  const colors = ["var(--first)", "var(--second)", "var(--faint)"];
  const node = table(
    "rates",
    { Result: "", Runs: "number", Rate: "number", "95%": "number", "": "" },
    rows.map(([name, count, rate], index) => [
      ofSide(index, name),
      count,
      percent(rate.estimate),
      percentRange(rate),
      gauge(rate, colors[index]),
    ]),
  );
  node.querySelector("th:last-child").style.width = "55%";
  return node;
}

function roundTicks(low, high, count) {
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((multiple) => multiple * power >= rough);
  const first = Math.ceil(low / step - 1e-9);
  return Array.from(
    { length: Math.floor(high / step + 1e-9) - first + 1 },
    (_, i) => (first + i) * step,
  );
}

// `samples` are {x, estimate, low, high, label, choose}, rising in x. It is drawn at its real size,
// so that its text is as large on a phone.
function curve({ samples, bottom, format, title, level, mark }) {
  const plot = shape("svg", { id: "curve", class: "plot", role: "img", "aria-label": title });
  const [least, most] = [samples[0].x, samples.at(-1).x];

  function draw(width) {
    const height = Math.min(400, Math.max(240, width * 0.5));
    const x = (value) => 46 + ((width - 62) * (value - least)) / (most - least);
    const y = (value) => 12 + ((height - 58) * (1 - value)) / (1 - bottom);
    const path = (list, key) => list.map((sample) => `${x(sample.x)},${y(sample[key])}`).join(" ");
    const across = (value, style) =>
      shape("line", { x1: x(least), x2: x(most), y1: y(value), y2: y(value), ...style });
    const dashed = { stroke: "var(--second)", "stroke-width": 1.5, "stroke-dasharray": "5 4" };
    plot.setAttribute("height", height);
    refill(
      plot,
      [0, 1, 2, 3, 4]
        .map((step) => bottom + ((1 - bottom) * step) / 4)
        .map((value) => [
          across(value, { stroke: "var(--rule)" }),
          shape("text", { x: 39, y: y(value) + 4, "text-anchor": "end" }, format(value)),
        ]),
      roundTicks(least, most, Math.max(3, width / 90)).map((value) =>
        shape("text", { x: x(value), y: height - 26, "text-anchor": "middle" }, rounded(value, 4)),
      ),
      shape("text", { x: x((least + most) / 2), y: height - 6, "text-anchor": "middle" }, title),
      shape("polygon", {
        points: `${path(samples, "high")} ${path([...samples].reverse(), "low")}`,
        fill: "var(--first)",
        opacity: 0.18,
      }),
      level !== undefined && across(level, dashed),
      mark !== undefined &&
        shape("line", { x1: x(mark), x2: x(mark), y1: y(1), y2: y(bottom), ...dashed }),
      shape("polyline", {
        points: path(samples, "estimate"),
        fill: "none",
        stroke: "var(--first)",
        "stroke-width": 2.5,
        "stroke-linejoin": "round",
      }),
      samples.map((sample) =>
        shape(
          "circle",
          {
            cx: x(sample.x),
            cy: y(sample.estimate),
            r: 4,
            fill: "var(--first)",
            stroke: "transparent",
            "stroke-width": 14,
            cursor: "pointer",
            click: sample.choose,
          },
          shape("title", {}, sample.label),
        ),
      ),
    );
  }

  // Drawing changes the height, which must wait until the observer has finished.
  const frame = element("div", {}, plot);
  let drawnWidth = 0;
  new ResizeObserver(() =>
    requestAnimationFrame(() => {
      if (frame.clientWidth > 0 && frame.clientWidth !== drawnWidth)
        draw((drawnWidth = frame.clientWidth));
    }),
  ).observe(frame);
  return frame;
}

// The figures of one score, for a panel beside a chart.
function scoreFacts(score) {
  return [
    paragraph(
      element("span", { class: "large" }, percent(score.win_rate.estimate)),
      " wins ",
      faint(`(${percentRange(score.win_rate)})`),
    ),
    gauge(score.win_rate, "var(--first)"),
    paragraph(`${score.wins[0]} won, ${score.wins[1]} lost, ${score.draws} drawn.`),
    score.margin &&
      paragraph(
        `Margin ${points(score.margin.estimate)} `,
        faint(`(${points(score.margin.low)} to ${points(score.margin.high)})`),
      ),
  ];
}

const marginNote = () =>
  aside(
    "The margin is the share of its life and shields that a side has left, " +
      "less its opponent's, in points. Intervals are at 95%.",
  );
