"""The card game: sets of scripted cards, and games of them."""

import functools
import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from rulewright import scene
from rulewright._native import Callbacks, CData, Paths, Struct, decode, ffi, items, lib, own, record
from rulewright.catalog import Catalog, as_catalog
from rulewright.errors import Messages
from rulewright.game import Game


class CardSet:
    """A pack's cards, decks and scripts. It is constant, so games and threads may share it.

    With `native`, scripts that are not a built-in pack's are compiled, which needs a compiler."""

    def __init__(self, rules: Catalog | Paths = "@frontier", native: bool = False) -> None:
        self.catalog = as_catalog(rules)
        self._native = native
        engine = lib.RW_CARDS_COMPILED if native else lib.RW_CARDS_FASTEST
        definition = Struct("rw_card_set_def", engine=engine)
        created = Messages().create(
            "rw_card_set", lib.rw_card_set_create, self.catalog.handle, definition.pointer
        )
        self.handle = own(created, lib.rw_card_set_destroy, self.catalog.handle)
        decks = (lib.rw_card_set_deck(self.handle, index) for index in itertools.count())
        self.decks = tuple(map(decode, itertools.takewhile(bool, decks)))

    def __reduce__(self) -> tuple[type["CardSet"], tuple[Catalog, bool]]:
        return CardSet, (self.catalog, self._native)


@dataclass(frozen=True)
class Card:
    """Of a hidden card, only `id` and `states` are given."""

    id: int
    is_hidden: bool
    is_own: bool
    name: str | None
    title: str | None
    type: str | None
    text: str | None
    cost: int
    operation_cost: int
    attack: int
    defense: int
    keywords: str
    states: str


@dataclass(frozen=True)
class Player:
    kredits: int
    slots: int
    deck_size: int
    fatigue: int
    hand: list[Card]
    support: list[Card]


@dataclass(frozen=True)
class Table:
    """What one player can see. `turn` is 0 during the mulligans."""

    turn: int
    is_own_turn: bool
    own: Player
    enemy: Player
    frontline: list[Card]
    options: list[Card]


def _read_row(row: CData) -> list[Card]:
    return [record(Card, card) for card in items(row.cards, row.count)]


def _read_player(side: CData) -> Player:
    return record(Player, side, hand=_read_row(side.hand), support=_read_row(side.support))


class CardGame(Game):
    """A game of turns for two agents. Who moves first is left to the seed.

    Without `decks` they have the set's first two. With a `position`, games start from that."""

    takes_turns = True

    def __init__(
        self,
        cards: CardSet | Catalog | Paths = "@frontier",
        decks: Sequence[str] | None = None,
        position: str | None = None,
    ) -> None:
        self.cards = cards if isinstance(cards, CardSet) else CardSet(cards)
        definition = Struct("rw_card_game_def", position=position)
        if decks is not None:
            if isinstance(decks, str) or len(decks) != 2:
                raise ValueError(f"decks must be two of {', '.join(self.cards.decks)}")
            definition.set(decks=[definition.text(deck) for deck in decks])
        created = Messages().create(
            "rw_game", lib.rw_card_game_create, self.cards.handle, definition.pointer
        )
        create = functools.partial(CardGame, self.cards, decks, position)
        super().__init__(created, self.cards.handle, create)

    def table(self, viewer: int | None = None) -> Table:
        view = ffi.new("rw_card_table *")
        lib.rw_card_game_view(self.handle, self._agent_or_acting(viewer), view)
        return record(
            Table,
            view,
            own=_read_player(view.own),
            enemy=_read_player(view.enemy),
            frontline=_read_row(view.frontline),
            options=_read_row(view.options),
        )

    @property
    def skipped(self) -> dict[str, int]:
        skipped: dict[str, int] = {}
        callbacks = Callbacks()
        visit = callbacks.wrap(
            "void(void *, rw_skip)", lambda _, skip: skipped.update({decode(skip.name): skip.count})
        )
        lib.rw_card_game_visit_skipped(self.handle, visit, ffi.NULL)
        callbacks.reraise()
        return skipped

    def ansi(self, viewer: int | None = None) -> str:
        return scene.to_rows(self._scene(viewer))
