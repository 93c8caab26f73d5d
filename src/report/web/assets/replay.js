// A recorded game, and whether it still plays the same.

views.replay = (data, viewer) => {
  const failed = [data.hashes, data.comparison, data.rollback].find((check) => check?.finding);
  return [
    heading(`A replay of ${{ cards: "a card game" }[data.game] ?? `a ${data.game}`}`,
      failed ? `It goes another way from tick ${failed.tick}. This is how it plays now.`
        : `Every hash holds, up to tick ${data.tick}.`),
    section("", viewer),
  ];
};
