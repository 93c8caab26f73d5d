// An entry's tree of effects, with the values and origins behind each of its links.

const entryKey = (entry) => `${entry.kind}/${entry.id}`;

function fieldRow(field) {
  const unit = /^-?[\d.]+$/.test(valueText(field)) && field.unit && faint(` ${field.unit}`);
  const line = (...children) => element("div", {}, children);
  return [
    field.field,
    [
      line(element("b", {}, valueText(field)), unit, " ", origin(field)),
      field.replaced.map((old) =>
        line(element("s", { class: "faint" }, valueText(old)), " ", origin(old)),
      ),
    ],
  ];
}

// `refer` makes a link to an entry if the page has it.
function describeEntry(entry, refer) {
  const fields = element("div", {});
  const draw = (wanted) =>
    refill(
      fields,
      table(
        "fields",
        { Field: "wraps", "Value and origin": "wraps" },
        entry.fields.filter((field) => field.field.toLowerCase().includes(wanted)).map(fieldRow),
      ),
    );
  draw("");
  return [
    element("h2", {}, faint(`${entry.kind}/`), entry.id),
    paragraph(
      entry.type,
      entry.parent && [", from ", refer({ kind: entry.kind, id: entry.parent })],
      " ",
      origin(entry),
    ),
    entry.fields.length > 15 &&
      element("div", { class: "controls" }, searchBox("Find a field", draw)),
    fields,
    entry.referrers.length > 0 && aside("Used by ", joined(entry.referrers.map(refer))),
    entry.units.length > 0 && aside(`A change reaches ${entry.units.join(", ")}`),
  ];
}

views.show = (data) => {
  const shown = [...partsOf("linked").flatMap((part) => part.entries), ...data.entries];
  const entries = new Map(shown.map((entry) => [entryKey(entry), entry]));
  const detail = element("section", { id: "detail", class: "aside", "aria-live": "polite" });
  const refer = (name) =>
    entries.has(entryKey(name)) ? link(name.id, () => choose(name, true)) : name.id;

  function choose(name, scrolls) {
    const entry = entries.get(entryKey(name));
    for (const button of tree.querySelectorAll("button"))
      button.classList.toggle("chosen", button.dataset.entry === entryKey(name));
    refill(
      detail,
      entry
        ? describeEntry(entry, refer)
        : [
            element("h2", {}, entryKey(name)),
            paragraph(name.type ? "This page does not hold it." : "The rules have no such entry."),
          ],
    );
    if (scrolls && matchMedia("(max-width: 860px)").matches) detail.scrollIntoView();
  }

  // An entry written in place is named by its path, which the tree already shows.
  function branch(node, owners) {
    const entry = entries.get(entryKey(node));
    const children = node.children ?? node.tree;
    const isNameless = owners.some((owner) => node.id.startsWith(`${owner}.`));
    const facts = [node.field, !isNameless && (node.type ?? "missing"), node.cut && "as above"];
    return element(
      "li",
      {},
      element(
        "button",
        { "data-entry": entryKey(node), click: () => choose(node, true) },
        element(
          "div",
          {},
          element(isNameless ? "i" : "b", {}, isNameless ? node.type : node.id),
          " ",
          node.summary,
        ),
        element(
          "div",
          { class: "faint small" },
          facts.filter(Boolean).join(" · "),
          entry && [" · ", origin(entry)],
        ),
      ),
      children.length > 0 &&
        element(
          "ul",
          {},
          children.map((child) => branch(child, [...owners, node.id])),
        ),
    );
  }

  const tree = element(
    "ul",
    { id: "tree", class: "tree" },
    data.entries.map((entry) => branch(entry, [])),
  );
  choose(data.entries[0], false);
  return [
    heading(
      data.entries[0].id,
      "What it sets off. Choose a link to see its values, and where each was written.",
    ),
    element(
      "div",
      { class: "halves", style: "align-items: start" },
      section("", element("div", { class: "scrolls" }, tree)),
      detail,
    ),
  ];
};
