"use strict";
// What every page shares. Names come from users' files, so they only ever become text nodes.

const views = {};
const sideClasses = ["first", "second"];
const sideNames = ["A", "B"];

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) node.append(child);
  }
  return node;
}

const element = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

function refill(node, ...children) {
  node.replaceChildren();
  return fill(node, {}, children);
}

const paragraph = (...children) => element("p", {}, children);
const faint = (...children) => element("span", { class: "faint" }, children);
const aside = (...children) => element("p", { class: "faint small" }, children);
const section = (title, ...children) =>
  element("section", {}, title && element("h2", {}, title), children);
const ofSide = (side, ...children) => element("span", { class: sideClasses[side] }, children);
const link = (text, click) => element("button", { class: "link", click }, text);
const joined = (items) => items.flatMap((item, index) => (index > 0 ? [", ", item] : [item]));

function wholePercent(share) {
  return share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : 100 * share;
}

const percent = (share) => `${wholePercent(share)}%`;
const percentRange = (rate) => `${wholePercent(rate.low)}–${wholePercent(rate.high)}%`;
const rounded = (value, places) => String(Number(value.toFixed(places)));
const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

function points(share) {
  const size = Math.round(100 * Math.abs(share));
  return size === 0 ? "0" : `${share < 0 ? "−" : "+"}${size}`;
}

function heading(title, ...lines) {
  const node = element("h1", {}, title);
  document.title = `${node.textContent} · Rulewright`;
  return element(
    "header",
    {},
    node,
    lines.map((line) => element("p", { class: "faint" }, line)),
  );
}

// `columns` maps each heading to the class of its cells.
function table(id, columns, rows) {
  const classes = Object.values(columns);
  const row = (tag, cells) =>
    element(
      "tr",
      {},
      cells.map((cell, index) => element(tag, { class: classes[index] }, cell)),
    );
  return element(
    "div",
    { class: "scrolls" },
    element(
      "table",
      { id, class: "list" },
      element("thead", {}, row("th", Object.keys(columns))),
      element(
        "tbody",
        {},
        rows.map((cells) => row("td", cells)),
      ),
    ),
  );
}

// `choices` maps each value to its text.
function menu(id, label, choices, change) {
  const options = Object.entries(choices).map(([value, text]) =>
    element("option", { value }, text),
  );
  const select = element("select", { id, change: () => change(select.value) }, options);
  return element("label", {}, faint(label, " "), select);
}

function searchBox(placeholder, change) {
  const input = (event) => change(event.target.value.trim().toLowerCase());
  return element("input", {
    id: "filter",
    type: "search",
    placeholder,
    "aria-label": placeholder,
    input,
  });
}

function placeOf(item) {
  return item.line > 0 && !item.file.startsWith("-") ? `${item.file}:${item.line}` : item.file;
}

// A long path is cut to its last parts, and given whole as a tooltip.
function origin(item) {
  const place = placeOf(item);
  const cause = item.cause && item.cause !== "written" ? item.cause : "";
  const parts = place.split(/[\\/]/);
  const layer = parts.findLast((part) => /\.sc2(mod|map)$/i.test(part));
  const brief = parts.length > 2 ? `${layer ?? "…"}/${parts.at(-1)}` : place;
  return element(
    "span",
    { class: "faint small", title: place },
    brief && cause ? `${brief} (${cause})` : brief || cause,
  );
}

function valueText(item) {
  if (!item) return "(not set)";
  if (item.value === null) return "(another list)";
  const text = item.value || "(none)";
  if (!item.meaning) return text;
  return item.meaning.startsWith(text) ? item.meaning : `${text} = ${item.meaning}`;
}

function skippedSection(skipped) {
  const rows = Object.entries(skipped ?? {});
  return (
    rows.length > 0 &&
    element(
      "section",
      { id: "skipped", class: "warning" },
      element("h2", {}, "Incomplete"),
      paragraph(
        "These were skipped, so the real result may differ: ",
        rows.map(([name, count]) => `${name} (${count.toLocaleString("en")})`).join(", "),
        ".",
      ),
    )
  );
}

function partsOf(kind) {
  const scripts = document.querySelectorAll(`script[data-kind="${kind}"]`);
  return [...scripts].map((script) => JSON.parse(script.textContent, keepSeeds));
}

// A seed may be too large for a number.
function keepSeeds(key, value, context) {
  return key === "seed" && value > Number.MAX_SAFE_INTEGER ? (context?.source ?? value) : value;
}

// The first part names the page. Its view is given the others, to place them.
function drawPage() {
  const kind = document.querySelector("script[data-kind]").dataset.kind;
  const [data] = partsOf(kind);
  const [film] = partsOf("film");
  const viewer = film && views.film(film);
  const [header, ...body] =
    kind === "film" ? [heading("Replay"), viewer] : views[kind](data, viewer);
  const facts = [
    data.layers && `Rules: ${data.layers.join(", ")}.`,
    data.hash && `Seed ${data.seed}, hash ${data.hash}.`,
    "Made by Rulewright.",
  ];
  refill(
    document.querySelector("main"),
    header,
    skippedSection(data.skipped),
    body,
    element("footer", {}, facts.filter(Boolean).join(" ")),
  );
}
