// A recorded game, and whether it still plays the same.

views.replay = (data, viewer) => {
  const failed = [data.hashes, data.comparison, data.rollback].find((check) => check?.finding);
  const notes = data.notes.filter((note) => !note.value.includes("\n") && note.value.length < 200);
  return [
    heading(
      `A replay of a ${data.game === "cards" ? "card game" : data.game}`,
      notes.map((note) => `${note.key.replace("_", " ")}: ${note.value}`).join(" · "),
      failed
        ? `It goes another way from tick ${failed.tick}. This is how it plays now.`
        : `Every hash holds, up to tick ${data.tick}.`,
    ),
    section("", viewer),
  ];
};
