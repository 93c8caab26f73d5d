// Who wins a fight, and why.

views.fight = (data, viewer) => {
  const army = ({ army: squads, handicaps, upgrades }) =>
    [
      Object.entries(squads)
        .map(([unit, count]) => `${count} ${unit}`)
        .join(", "),
      [...handicaps, ...upgrades].join(", "),
    ]
      .filter(Boolean)
      .join(" + ");
  const bySide = (rowsOf) =>
    data.sides.flatMap((side, index) =>
      rowsOf(side).map(([unit, ...cells]) => [
        ofSide(index, `${sideNames[index]} ${unit}`),
        ...cells,
      ]),
    );
  const seconds = data.duration.game_seconds;
  return [
    heading(
      [ofSide(0, army(data.sides[0])), " against ", ofSide(1, army(data.sides[1]))],
      [
        data.scenario && `The scenario ${data.scenario}. `,
        `${counted(data.runs, "run")}, of ${rounded(seconds.mean, 1)} game seconds on average ` +
          `(${rounded(seconds.shortest, 1)} to ${rounded(seconds.longest, 1)}).`,
      ],
    ),
    section(
      "",
      ratesTable([
        ...data.sides.map((side, index) => [
          `${sideNames[index]} wins`,
          data.wins[index],
          side.win_rate,
        ]),
        ["Draw", data.draws, data.draw_rate],
      ]),
    ),
    section("The first run", viewer),
    element(
      "div",
      { class: "halves" },
      section(
        "Survivors",
        table(
          "survivors",
          { Unit: "", Start: "number", "Mean left": "number" },
          bySide((side) =>
            Object.entries(side.survivors).map(([unit, left]) => [
              unit,
              Object.hasOwn(side.army, unit) ? side.army[unit] : 0,
              left.toFixed(2),
            ]),
          ),
        ),
      ),
      section(
        "Damage by source",
        table(
          "damage",
          { Unit: "", Weapon: "", Mean: "number", Kills: "number" },
          bySide((side) =>
            side.damage.map((source) => [
              source.unit,
              source.weapon ?? "(behaviors)",
              source.damage.toFixed(1),
              source.kills.toFixed(2),
            ]),
          ),
        ),
      ),
    ),
  ];
};
