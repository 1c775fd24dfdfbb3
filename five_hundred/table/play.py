"""Play: a whole game, alone or together, with hints, undo and a running score."""

from dataclasses import replace
from functools import partial

from five_hundred.engine.deal import Deal
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import capital
from five_hundred.players.coach.advising import ROUGHER
from five_hundred.progress.learner import Learner
from five_hundred.records.links import deal_query
from five_hundred.screens.actions import Opens
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.frame import Button, Frame, Link
from five_hundred.table import moments, results, together
from five_hundred.table.game_slots import is_over, put_in_play, slot_in_play
from five_hundred.table.hints import HINTS
from five_hundred.table.menu import Menu, game_button, level_row
from five_hundred.table.new_game import new_game
from five_hundred.table.other_rules import other_rules
from five_hundred.table.saved import GENTLE, SavedGame, Slot, adjust
from five_hundred.table.studying import analyse_button, look_back_button
from five_hundred.table.table import Extras, Table, TableSetup
from five_hundred.teaching.course import IMPROVE, YOUR_GAMES

ABOUT = {
    GENTLE: "Your opponents are new to the game too, and any partner is a good player.",
    "novice": "The others know the rules and little more.",
    "club": "The others are regulars at a card club, and make good choices by instinct.",
    "expert": "The others work out where the cards may be, and look ahead.",
}
# The side panel has room for this many deals. The whole sheet is behind More.
DEALS_BESIDE = 5
AFTER_A_GAME = (Link(IMPROVE, "Your level"), Link(YOUR_GAMES, "Your games"))


def play_table(learner: Learner) -> Table:
    """The table in Play. A deal that came in the page's link is dealt at once."""
    table = Table(learner, PLAY)
    if learner.shared_deal and not table.game:
        table.deal()
    return table


def _deal(table: Table) -> SavedGame:
    if shared := table.learner.shared_deal:
        _note_if_own(table.learner, shared)
        # The link is in its seed, so that a reload carries it on.
        return SavedGame.of(shared, deal_query(shared) + table.learner.new_seed())
    # The level that was on offer is kept, since only a first game is gentle without being asked.
    if not table.game:
        adjust(table.learner.progress)
    seed = table.new_seed()
    return SavedGame.of(Deal.shuffled(table.new_rules, f"{seed}/0"), seed)


def _note_if_own(learner: Learner, shared: Deal) -> None:
    """Whoever opens a link to the deal that they are playing can see how its cards lie."""
    own = learner.progress.saved(Slot.OWN.key, SavedGame.read)
    if own and own.record.last.start.hands == shared.hands:
        Table(learner, replace(PLAY, saved_as=lambda learner: Slot.OWN.key)).note_help()


def _deal_next(table: Table, game: SavedGame) -> None:
    record = game.record
    deal = Deal.shuffled(
        record.rules,
        f"{game.seed}/{len(record.deals)}",
        dealer=game.now.next_dealer,
        totals=record.game.totals,
    )
    table.keep(replace(game, record=record.dealing(deal)))


def _welcome(table: Table) -> Frame:
    return table.invitation(
        f"A game {_length(table.new_rules)}",
        ABOUT[table.settings.level],
        *filter(None, [ROUGHER]),
        rows=(level_row(table),),
        buttons=(together.together_button(table), Button("Options", Opens(Menu, table))),
    )


def _question(table: Table, game: SavedGame) -> Frame | None:
    learner = table.learner
    if learner.shared_deal and not game.seed.startswith(deal_query(learner.shared_deal)):
        no = Button("No", partial(put_in_play, learner, Slot.SHARED), main=True)
        question = "Play this deal in place of the last one that was shared with you?"
        return Frame(question, buttons=(no, Button("Yes, play this one", table.deal, key="yes")))
    if slot_in_play(learner) is not Slot.OWN or is_over(game.record):
        return None
    return other_rules(table, game, "game", partial(new_game, table, game))


def _extras(table: Table, game: SavedGame) -> Extras:
    record, slot = game.record, slot_in_play(table.learner)
    facts = [] if slot in (Slot.OWN, Slot.TOGETHER) else [f"**{capital(slot.title)}**"]
    if record.rules.deal_limit:
        facts.append(f"Deal **{len(record.deals)}** of {record.rules.deal_limit}")
    buttons = [table.undo_button(game), Button("More", Opens(Menu, table))]
    if not game.now.to_act:
        buttons[:0] = [_onward(table, game), look_back_button(table, game), analyse_button(game)]
    view = table.turn(game).view
    sheet = results.running_sheet(record, view, latest=DEALS_BESIDE)
    return Extras(
        tuple(buttons),
        tuple(facts),
        (SidePanel(f"Game {_length(record.rules)}", table=sheet),) if sheet[1:] else (),
        AFTER_A_GAME if slot is Slot.OWN and is_over(record) else (),
        cheer=None if game.now.to_act else moments.cheer(record, table.people(game), view.seat),
    )


def _onward(table: Table, game: SavedGame) -> Button:
    """The main button once a deal is over."""
    if not is_over(game.record):
        return Button("Next deal", partial(_deal_next, table, game), main=True)
    if slot_in_play(table.learner) is Slot.OWN:
        return Button("New game", partial(new_game, table, game), main=True)
    if game.company:
        again = partial(together.begin, table, game.record.rules, game.company, game.face_up)
        return Button("Play again", again, main=True)
    return game_button(table.learner, Slot.OWN, main=True)


def _length(rules: Rules) -> str:
    """How long a game is: 'to 1,000', or 'to 500, or 4 deals'."""
    if not rules.goal:
        return f"of {rules.deal_limit} deals"
    goal = f"to {rules.goal:,}"
    return f"{goal}, or {rules.deal_limit} deals" if rules.deal_limit else goal


PLAY = TableSetup(
    saved_as=lambda learner: slot_in_play(learner).key,
    deal=_deal,
    welcome=_welcome,
    question=_question,
    named=True,
    coach=HINTS,
    extras=_extras,
)
