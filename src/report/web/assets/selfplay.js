// Games between two decks, and what each card is worth.

function deckSection(side, index) {
  const centered = (effect) =>
    Object.fromEntries(
      Object.entries(effect).map(([key, value]) => [key, Math.min(1, Math.max(0, 0.5 + value))]),
    );
  const cards = [...side.cards].sort(
    (one, other) => (other.effect?.estimate ?? -2) - (one.effect?.estimate ?? -2),
  );
  return section(
    ofSide(index, `${sideNames[index]}: ${side.deck}`),
    table(
      `deck-${index}`,
      { Card: "", Played: "number", Effect: "number", "": "" },
      cards.map((card) => [
        `${card.copies} ${card.title}`,
        card.played,
        card.effect && points(card.effect.estimate),
        card.effect &&
          gauge(
            centered(card.effect),
            `var(--${card.effect.estimate < 0 ? "second" : "first"})`,
            0.5,
          ),
      ]),
    ),
    aside(
      "The effect is what drawing the card early adds to the win rate, in points, with its 95% interval.",
    ),
  );
}

views.selfplay = (data, viewer) => [
  heading(
    [ofSide(0, data.sides[0].deck), " against ", ofSide(1, data.sides[1].deck)],
    `${counted(data.games, "game")} between ${data.sides[0].agent} and ${data.sides[1].agent}, ` +
      `of ${rounded(data.mean_turns, 1)} turns on average. Whoever moved first won ${data.first_mover_wins}.`,
    data.illegal + data.stuck > 0 &&
      `${data.illegal} games broke a rule, and ${data.stuck} were stuck.`,
  ),
  section(
    "",
    ratesTable([
      ...data.sides.map((side, index) => [`${sideNames[index]} wins`, side.wins, side.win_rate]),
      ["Draw", data.draws, data.draw_rate],
    ]),
  ),
  section("The first game", viewer),
  element("div", { class: "halves" }, data.sides.map(deckSection)),
];
