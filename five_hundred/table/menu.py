"""Behind Play's More button: the settings, and the way to the sheet, sharing and records."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from five_hundred.engine.cards import Hand
from five_hundred.engine.deal import Deal
from five_hundred.players import LEVELS
from five_hundred.players.coach.advising import ROUGHER
from five_hundred.progress.household import LONGEST_LEARNER_NAME, visible
from five_hundred.progress.learner import Learner
from five_hundred.progress.preferences import PREFERENCES
from five_hundred.records.deals import GameRecord
from five_hundred.records.files import RecordError, uploaded
from five_hundred.records.links import deal_query
from five_hundred.records.parse_record import read_record, write_with_names
from five_hundred.screens.actions import Close, Download, Opens, WithFile
from five_hundred.screens.frame import Button, Frame, Note, Row, Tile, literal
from five_hundred.screens.rows import choice_row, seat_at
from five_hundred.screens.stack import Screen, Still
from five_hundred.table import results
from five_hundred.table.company import BIRDS
from five_hundred.table.game_slots import play_aside, put_in_play, slot_in_play
from five_hundred.table.new_game import new_game
from five_hundred.table.saved import AIDS, GENTLE, PACES, SavedGame, Slot, adjust
from five_hundred.table.studying import analyse, analyse_button, look_back_at
from five_hundred.table.table import Table
from five_hundred.table.together import together_button

TO_THE_GAME = Button("Back to the game", partial(Close, everything=True), main=True)
# The ways to each of Play's games, offered while another is on the table.
GAMES = {
    Slot.OWN: "My own game",
    Slot.LOADED: "Loaded game",
    Slot.SHARED: "Shared deal",
    Slot.TOGETHER: "Our game",
}


def game_button(learner: Learner, slot: Slot, *, main: bool = False) -> Button:
    """It puts another of the learner's games on the table."""

    def show() -> Close:
        put_in_play(learner, slot)
        return Close(everything=True)

    return Button(GAMES[slot], show, main=main)


def level_row(table: Table) -> Row:
    """The levels of computer player to choose from."""
    return choice_row(
        {name: name.title() for name in (GENTLE, *LEVELS)},
        table.settings.level,
        "The other players",
        lambda level: adjust(table.learner.progress, level=level),
    )


class Menu:
    """The screen behind More."""

    def __init__(self, table: Table) -> None:
        self.table = table
        # Why a file was refused.
        self.trouble: Note | None = None

    def frame(self) -> Frame:
        settings, progress = self.table.settings, self.table.learner.progress
        change = partial(adjust, progress)
        aids, forced = settings.aids, settings.play_forced
        switches = [
            *(
                Tile(words, aid, chosen=aid in aids, action=partial(change, aids=aids ^ {aid}))
                for aid, words in AIDS.items()
            ),
            Tile(
                "Play forced cards", chosen=forced, action=partial(change, play_forced=not forced)
            ),
            *(
                Tile(each.label, chosen=each.is_on(progress), action=partial(each.flip, progress))
                for each in PREFERENCES
            ),
        ]
        paces = {pace: pace.capitalize() for pace in PACES}
        game = self.table.game
        rows = (
            *(() if game and game.company else (level_row(self.table),)),
            choice_row(paces, settings.pace, "Pace", lambda pace: change(pace=pace)),
            Row("choices", tuple(switches), "Aids: switch them off to play as at a real table"),
        )
        return Frame("Your table", (), rows, self.trouble or self._note(), self._buttons())

    def _buttons(self) -> tuple[Button, ...]:
        table, learner = self.table, self.table.learner
        buttons, showing = [TO_THE_GAME], slot_in_play(learner)
        for slot in GAMES:
            if slot is not showing and (slot is Slot.OWN or learner.progress.has_saved(slot.key)):
                buttons.append(game_button(learner, slot))
        buttons.append(together_button(table))
        if game := table.game:
            buttons += [
                Button("Score sheet", Opens(_score_sheet, table, game)),
                Button("Replay deal", partial(_replay, table, game)),
            ]
            # These would show one person another's cards.
            is_secret = game.now.to_act and table.has_curtain(game)
            if deals := game.record.deals[:-1] if is_secret else game.record.deals:
                buttons.append(
                    Button("Save record", partial(_record_file, table, game, GameRecord(deals)))
                )
            if showing is Slot.OWN:
                buttons.append(Button("New game", partial(new_game, table, game)))
            if not is_secret:
                buttons.append(Button("Share deal", Opens(_share, game)))
                buttons += [] if showing is Slot.OWN else [analyse_button(game)]
        return (*buttons, Button("Load record", WithFile(self._read_file)))

    def _note(self) -> Note | None:
        slot, lines = slot_in_play(self.table.learner), []
        if slot not in (Slot.OWN, Slot.TOGETHER):
            lines.append(f"This is a {slot.title}. Your own game waits for you.")
        elif slot is Slot.OWN and self.table.rules_in_use:
            lines.append("This game keeps the rules it began with. A new game uses yours.")
        lines += filter(None, [ROUGHER])
        return Note(lines=tuple(lines)) if lines else None

    def _read_file(self, sent: Mapping[str, str]) -> Screen | None:
        warnings: list[str] = []
        self.trouble = None
        try:
            record = read_record(uploaded(sent), warnings)
        except RecordError as error:
            self.trouble = Note("That file was not loaded.", (literal(str(error)),), tone="wrong")
            return None
        names: dict[str, str] = {seat: seat.place for seat in record.rules.table.seats}
        for seat, name in record.names.items():
            names[seat] += f": {literal(visible(name[:LONGEST_LEARNER_NAME]))}"
        seats = choice_row(names, on_choice=partial(load, self.table, record))
        note = Note(lines=(*warnings, "It is played aside, so your own game waits for you."))
        return Still(Frame("Which seat is yours?", (), (seats,), note, (TO_THE_GAME,)))


def load(table: Table, record: GameRecord, seat: str) -> object:
    """Plays a record aside, asking first if another was loaded before."""
    learner = table.learner

    def sit_down() -> None:
        game = SavedGame(record, learner.new_seed(), seat)
        play_aside(learner, Slot.LOADED, game)
        table.keep(game)

    if learner.progress.saved(Slot.LOADED.key, SavedGame.read):
        question = "Replace the game that you loaded before?"
        return table.ask_first(question, "Yes, replace it", sit_down)
    sit_down()
    return Close(everything=True)


def _replay(table: Table, game: SavedGame) -> Screen:
    question = "Play this deal again from the start? What was played will be replaced."
    again = game.with_last(game.record.last.first(0))
    return table.ask_first(question, "Yes, replay", partial(table.keep, again))


def _record_file(table: Table, game: SavedGame, record: GameRecord) -> Download:
    # It has everybody's cards.
    table.note_help()
    names = {seat: who.name or BIRDS[seat] for seat, who in game.sitters.items()}
    return Download(f"500-game-{date.today()}.txt", write_with_names(record, names))


def _score_sheet(table: Table, game: SavedGame) -> Screen:
    title, sheet = "The score so far", results.running_sheet(game.record, table.turn(game).view)
    if not sheet[1:]:
        note = Note(lines=("No deal has been finished yet.",))
        return Still(Frame(title, note=note, buttons=(TO_THE_GAME,)))
    looks, analyses = [], []
    for (n, *_), deal in zip(sheet[1:], game.record.deals, strict=False):
        looks.append(Tile(n, f"review {n}", action=look_back_at(table, game, deal)))
        analyses.append(Tile(n, f"analyse {n}", action=Opens(analyse, deal, game.seat)))
    rows = (
        Row("choices", tuple(looks), "Look back at a deal"),
        Row("choices", tuple(analyses), "Analyse a deal"),
    )
    return Still(Frame(title, rows=rows, buttons=(TO_THE_GAME,), table=sheet))


def _share(game: SavedGame) -> Screen:
    """A link has no seat, so the table is turned until this player's cards are the learner's."""
    deal = game.record.last.start
    table = deal.rules.table
    ours = table.clockwise_from(table.seat(game.seat))
    theirs = table.clockwise_from(seat_at(deal.rules))
    moved = dict(zip(ours, theirs, strict=True))
    hands: dict[str, Hand] = {moved[seat]: hand for seat, hand in deal.hands.items()}
    query = deal_query(Deal.from_hands(deal.rules, hands, dealer=moved[deal.dealer]))
    note = Note(lines=("Whoever opens this link gets your cards, under this game’s rules.",))
    return Still(Frame("Share this deal", note=note, buttons=(TO_THE_GAME,), share=query))
