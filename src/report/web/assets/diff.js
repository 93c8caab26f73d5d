// The values that differ between two sets of rules.

function changedEntry(entry, find) {
  const columns = { Field: "wraps", Before: "wraps", After: "wraps", Origin: "wraps" };
  const node = section(
    [
      faint(`${entry.kind}/`),
      entry.id,
      " ",
      entry.change !== "edited" && element("span", { class: "tag" }, entry.change),
    ],
    entry.values.length > 0 &&
      table(
        undefined,
        columns,
        entry.values.map(({ field, before, after }) => [
          field,
          ofSide(1, valueText(before)),
          element("b", { class: "first" }, valueText(after)),
          origin(after ?? before),
        ]),
      ),
    entry.units.length > 0 &&
      aside("Reaches ", joined(entry.units.map((unit) => link(unit, () => find(unit))))),
  );
  node.classList.add("entry");
  return node;
}

views.diff = (data) => {
  const wordsOf = (entry) =>
    [entry.kind, entry.id, ...entry.units, ...entry.values.map((value) => value.field)]
      .join(" ")
      .toLowerCase();
  const show = (wanted) =>
    data.changes.forEach((entry, index) => {
      nodes[index].hidden = !wordsOf(entry).includes(wanted);
    });
  const box = searchBox("Find a unit, entry or field", show);
  const find = (unit) => show((box.value = unit).toLowerCase());
  const nodes = data.changes.map((entry) => changedEntry(entry, find));
  return [
    heading(
      nodes.length > 0
        ? counted(nodes.length, "entry differs", "entries differ")
        : "No differences",
      nodes.length > 0 && `The changes reach ${counted(data.units.length, "unit")}.`,
    ),
    nodes.length > 0 && element("div", { class: "controls" }, box),
    nodes,
  ];
};
