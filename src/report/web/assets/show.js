// An entry's tree of effects, with the values and origins behind each of its links.

const entryKey = (entry) => `${entry.kind}/${entry.id}`;

function fieldRows(field) {
  const unit = /^-?[\d.]+$/.test(valueText(field)) && field.unit ? faint(` ${field.unit}`) : "";
  return [
    [field.field, [element("b", {}, valueText(field)), unit], origin(field)],
    ...field.replaced.map((old) => [faint("replaced"), element("s", { class: "faint" }, valueText(old)), origin(old)]),
  ];
}

// `refer` makes a link to an entry if the page has it.
function describeEntry(entry, refer) {
  const fields = element("div", {});
  const draw = (wanted) => refill(fields, table("fields", { Field: "wraps", Value: "wraps", Origin: "wraps" },
    entry.fields.filter((field) => field.field.toLowerCase().includes(wanted)).flatMap(fieldRows)));
  draw("");
  return [
    element("h2", {}, faint(`${entry.kind}/`), entry.id),
    paragraph(entry.type, entry.parent && [", from ", refer({ kind: entry.kind, id: entry.parent })], " ",
      origin(entry)),
    entry.fields.length > 15 && element("div", { class: "controls" }, searchBox("Find a field", draw)),
    fields,
    entry.referrers.length > 0 && aside("Used by ", joined(entry.referrers.map(refer))),
    entry.units.length > 0 && aside(`A change reaches ${entry.units.join(", ")}`),
  ];
}

views.show = (data) => {
  const shown = [...partsOf("linked").flatMap((part) => part.entries), ...data.entries];
  const entries = new Map(shown.map((entry) => [entryKey(entry), entry]));
  const detail = element("section", { id: "detail", class: "aside", "aria-live": "polite" });
  const refer = (name) => entries.has(entryKey(name)) ? link(name.id, () => choose(name, true)) : name.id;

  function choose(name, scrolls) {
    const entry = entries.get(entryKey(name));
    for (const button of tree.querySelectorAll("button"))
      button.classList.toggle("chosen", button.dataset.entry === entryKey(name));
    refill(detail, entry ? describeEntry(entry, refer) : [
      element("h2", {}, entryKey(name)),
      paragraph(name.type ? "This page does not hold it." : "The rules have no such entry."),
    ]);
    if (scrolls && matchMedia("(max-width: 860px)").matches) detail.scrollIntoView();
  }

  function branch(node) {
    const entry = entries.get(entryKey(node));
    const children = node.children ?? node.tree;
    return element("li", {},
      element("button", { "data-entry": entryKey(node), click: () => choose(node, true) },
        element("b", {}, node.id), " ", node.summary,
        element("span", { class: "faint small" },
          [node.field, node.type ?? "missing", node.cut && "as above"].filter(Boolean).join(" · ")),
        entry && origin(entry)),
      children.length > 0 && element("ul", {}, children.map(branch)));
  }

  const tree = element("ul", { id: "tree", class: "tree" }, data.entries.map(branch));
  choose(data.entries[0], false);
  return [
    heading(data.entries[0].id, "What it sets off. Choose a link to see its values, and where each was written."),
    element("div", { class: "halves", style: "align-items: start" },
      section("", element("div", { class: "scrolls" }, tree)), detail),
  ];
};
