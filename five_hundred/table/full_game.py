"""A whole game against the computer."""

from collections.abc import Mapping
from dataclasses import replace

from five_hundred.engine.deal import Deal
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import capital
from five_hundred.players import LEVELS, Player, player
from five_hundred.players.coach.advising import ROUGHER
from five_hundred.records.deals import GameRecord
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.frame import Button, Download, Frame, Note, Row, Tile
from five_hundred.screens.rows import seat_at
from five_hundred.screens.seating import empty_felt
from five_hundred.table import results
from five_hundred.table.base_table import ANALYSE, HINT, REVIEW, UNDO
from five_hundred.table.game_slots import TableWithSlots, is_over
from five_hundred.table.menu import GAME_BUTTONS, Menu, level_row
from five_hundred.table.saved import SavedGame, Slot

ABOUT = {
    "novice": "A novice knows the rules and little more.",
    "club": "A regular at a card club makes good choices, by instinct.",
    "expert": "An expert works out where the cards may be, and looks ahead.",
}
NOVICE_CALLS = "But a novice does not follow these habits, and may hold anything."
# The side panel has room for this many deals. The whole sheet is behind More.
DEALS_BESIDE = 5


class FullGame(TableWithSlots):
    """The table in Play: deal after deal, with hints, undo and a running score."""

    def opponent(self) -> Player:
        return player(self.settings.level)

    def welcome(self) -> Frame:
        level = self.settings.level
        same = "All the others play at this level."
        note = Note(lines=(f"{ABOUT[level]} {same}", *filter(None, [ROUGHER])))
        buttons = (Button("deal", "Deal", main=True), Button("menu", "Options"))
        felt = empty_felt(self.learner.rules, seat_at(self.learner.rules))
        title = f"A game {_length(self.learner.rules)}"
        return Frame(title, (), (level_row(level),), note, buttons, felt=felt)

    def frame(self) -> Frame:
        frame = super().frame()
        game = self.game
        if self.settings.level == "novice":
            frame = _with_novice_warnings(frame)
        if self.screen or not game:
            return frame
        rules = game.record.rules
        if rules.deal_limit:
            number = f"Deal **{len(game.record.deals)}** of {rules.deal_limit}"
            frame = replace(frame, facts=(number, *frame.facts))
        if self.slot is not Slot.OWN:
            frame = replace(frame, facts=(f"**{capital(self.slot.title)}**", *frame.facts))
        sheet = results.running_sheet(game.record, self.turn(game).view, latest=DEALS_BESIDE)
        if len(sheet) == 1:
            return frame
        scores = SidePanel(f"Game {_length(rules)}", table=sheet)
        if game.record.last.now.to_act:
            return replace(frame, panels=(*frame.panels, scores))
        return replace(frame, panels=(scores, *frame.panels))

    def buttons(self, game: SavedGame) -> list[Button]:
        turn = self.turn(game)
        undo = Button(UNDO, "Undo", enabled=self.undone(game) is not None)
        more = Button("menu", "More")
        if not turn.view.to_act:
            looking_back = [Button(REVIEW, "Look back"), Button(ANALYSE, "Analyse")]
            return [self._onward(game.record), *looking_back, undo, more]
        return [Button(HINT, "Hint", enabled=turn.mine), undo, more]

    def _onward(self, record: GameRecord) -> Button:
        """The main button once a deal is over."""
        if not is_over(record):
            return Button("next", "Next deal", main=True)
        if self.slot is Slot.OWN:
            return Button("deal", "New game", main=True)
        return replace(GAME_BUTTONS[Slot.OWN], main=True)

    def choose(self, key: str, typed: Mapping[str, str]) -> Download | None:
        game = self.game
        if key in LEVELS:
            self.adjust(level=key)
        elif key == "menu":
            self.screen = Menu(self)
        elif key == Slot.OWN.value:
            self.show(Slot.OWN)
        elif key == "deal" and game:
            self.ask_for_new_game(game)
        elif key == "deal":
            self.begin()
        elif key == "next" and game:
            self._deal_next(game)
        return None

    def _deal_next(self, game: SavedGame) -> None:
        record = game.record
        deal = Deal.shuffled(
            record.rules,
            f"{game.seed}/{len(record.deals)}",
            dealer=record.last.now.next_dealer,
            totals=record.game.totals,
        )
        self.keep(replace(game, record=record.dealing(deal)))


def _length(rules: Rules) -> str:
    """How long a game is: 'to 1,000', or 'to 500, or 4 deals'."""
    if not rules.goal:
        return f"of {rules.deal_limit} deals"
    goal = f"to {rules.goal:,}"
    return f"{goal}, or {rules.deal_limit} deals" if rules.deal_limit else goal


def _with_novice_warnings(frame: Frame) -> Frame:
    """Adds to the meaning of the computer's calls that they are not to be trusted."""
    if not frame.felt:
        return frame
    own, *others = frame.felt.places
    warned = (replace(place, call=place.call and _warned(place.call)) for place in others)
    panels = (replace(panel, rows=tuple(map(_warned_row, panel.rows))) for panel in frame.panels)
    return replace(frame, felt=replace(frame.felt, places=(own, *warned)), panels=tuple(panels))


def _warned_row(row: Row) -> Row:
    return replace(row, tiles=tuple(t if t.above == "You" else _warned(t) for t in row.tiles))


def _warned(tile: Tile) -> Tile:
    return replace(tile, meaning=f"{tile.meaning}\n{NOVICE_CALLS}") if tile.meaning else tile
