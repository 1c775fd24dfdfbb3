"""The one card table. A `TableSetup` makes it Play, a lesson's deal, or any other kind."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from five_hundred.engine.actions import Action
from five_hundred.engine.cards import Card, Hand
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players import Player
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import DealRecord
from five_hundred.screens.actions import Close, OnPress
from five_hundred.screens.confirmation import Confirmation
from five_hundred.screens.felt import Cheer, SidePanel
from five_hundred.screens.frame import GO, Button, Frame, Link, Note, Row, literal
from five_hundred.screens.pace import pause
from five_hundred.screens.rows import seat_at
from five_hundred.screens.seating import ONLOOKER, Captions, empty_felt, looking_on
from five_hundred.screens.stack import Screen
from five_hundred.table import claims, curtain, results
from five_hundred.table.company import BIRDS
from five_hundred.table.computers import Seating, after_move, as_chosen
from five_hundred.table.consulting import Consultation
from five_hundred.table.saved import PACES, SavedGame, Settings, settings_of
from five_hundred.table.seat_rows import Aids
from five_hundred.table.turn import EVERY_CALL, Calls, Tip, Turn, TurnStyle


@dataclass(frozen=True)
class Coach:
    """What the coach would `advise`: at every turn if `unasked`, and otherwise on *Hint*."""

    advise: Callable[[SeatView], Tip]
    unasked: bool = False


@dataclass(frozen=True)
class Extras:
    """What a setup adds to the table's own parts, during the deal or after it."""

    buttons: tuple[Button, ...] = ()
    facts: tuple[str, ...] = ()
    panels: tuple[SidePanel, ...] = ()
    links: tuple[Link, ...] = ()
    count: str = ""
    # These follow the score of a finished deal.
    last_words: tuple[str, ...] = ()
    cheer: Cheer | None = None


@dataclass(frozen=True, kw_only=True)
class TableSetup:
    """One kind of table. Only the first three fields are needed.

    >>> from five_hundred import Deal
    >>> ONE_DEAL = TableSetup(
    ...     saved_as=lambda learner: "game/example",
    ...     deal=lambda table: SavedGame.of(Deal.shuffled(table.new_rules, 7, dealer="E"), "7"),
    ...     welcome=lambda table: table.invitation("One deal"),
    ... )
    >>> table = Table(Learner(Rules()), ONE_DEAL)
    >>> table.frame().actions["deal"]()
    >>> table.frame().title
    'Your turn: bid or pass.'
    """

    # The name under which its game is in the learner's progress.
    saved_as: Callable[[Learner], str]
    # Gives new cards.
    deal: Callable[[Table], SavedGame]
    # What to show before any are dealt.
    welcome: Callable[[Table], Frame]

    # The rules for a new deal, if they are not the learner's or must be adapted from those.
    rules: Rules | None = None
    adapt_rules: Callable[[Rules], Rules] = lambda rules: rules
    # Whether a game that is found on opening is to be passed over.
    is_stale: Callable[[Learner, SavedGame], bool] = lambda learner, game: False
    # Anything that must be asked before the play goes on.
    question: Callable[[Table, SavedGame], Frame | None] = lambda table, game: None

    seats: Seating = as_chosen
    # Whether the players go by their own names, and not by those of their seats.
    named: bool = False
    calls: Calls = EVERY_CALL
    coach: Coach | None = None
    # The card that plays itself, if any.
    forced: Callable[[SeatView, Settings], Card | None] = claims.forced_if_wanted
    offers_claims: bool = True
    # In place of those in the learner's settings.
    aids: Aids | None = None
    # For a step of a lesson: as little to read as possible, and no way on until it is done.
    brief: bool = False
    extras: Callable[[Table, SavedGame], Extras] = lambda table, game: Extras()

    on_move: Callable[[SavedGame], None] = lambda game: None
    # It may return whatever a button's action does.
    on_finish: Callable[[Learner, SavedGame], object] = lambda learner, game: None
    # A screen to follow the deal, in place of its `Table.result`.
    afterwards: Callable[[Table, SavedGame], Screen] | None = None


class Table:
    """People and computer players at a deal.

    The game lives in the learner's progress, so a reload or another tab finds it there.
    """

    def __init__(self, learner: Learner, setup: TableSetup) -> None:
        self.learner = learner
        self.setup = setup
        # The seed of a game that the learner has chosen to finish under other rules than theirs.
        self.carries_on = ""
        self._turn: Turn | None = None
        self._consultation: Consultation | None = None
        self._afterwards: tuple[SavedGame, Screen] | None = None
        self._passed_over: SavedGame | None = None
        self._curtain = curtain.Curtain()
        if self.game and setup.is_stale(learner, self.game):
            self._passed_over = self.game

    @property
    def settings(self) -> Settings:
        """How the learner likes their table."""
        return settings_of(self.learner.progress)

    @property
    def aids(self) -> Aids:
        """The aids that are switched on."""
        return self.settings.aids if self.setup.aids is None else self.setup.aids

    @property
    def game(self) -> SavedGame | None:
        """The game on the table, or None before the first deal."""
        game = self.learner.progress.saved(self.setup.saved_as(self.learner), SavedGame.read)
        return None if game == self._passed_over else game

    @property
    def new_rules(self) -> Rules:
        """The rules that a new deal would be under."""
        return self.setup.rules or self.setup.adapt_rules(self.learner.rules)

    @property
    def rules_in_use(self) -> Rules | None:
        """A game keeps the rules that it began with. It is None if they are the learner's."""
        rules = self.game.record.rules if self.game else self.new_rules
        return None if rules == self.setup.adapt_rules(self.learner.rules) else rules

    @property
    def seat_names(self) -> dict[str, str]:
        """What the sentences call each seat, at a table that is `named`."""
        company = self.game.sitters.items() if self.game else ()
        return self._birds() | {seat: literal(who.name) for seat, who in company if who.name}

    def people(self, game: SavedGame) -> list[Seat]:
        """The seats that no computer player has."""
        return [seat for seat, who in self.setup.seats(game, self.settings).items() if not who]

    def has_curtain(self, game: SavedGame) -> bool:
        """Whether there are people who must not see each other's cards."""
        return len(self.people(game)) > 1 and not game.face_up

    def _birds(self) -> dict[str, str]:
        if not self.setup.named:
            return {}
        game = self.game
        rules = game.record.rules if game else self.new_rules
        people = self.people(game) if game else [seat_at(rules)]
        return {s: BIRDS[s] for s in rules.table.seats if s not in people}

    def new_seed(self) -> str:
        """A seed for the game that is to follow this one."""
        return self.learner.new_seed(after=self.game.seed if self.game else "")

    def deal(self) -> object:
        """Replaces whatever is on the table with new cards."""
        return self.keep(self.setup.deal(self))

    def keep(self, game: SavedGame) -> object:
        """Puts `game` on the table, and saves it."""
        game = game.following(self.game)
        # A pause before the joker is named would show who holds it.
        if game.now.phase is Phase.JOKER and self._computer_to_act(game):
            return self._go(game)
        self._passed_over = None
        self._curtain.follow(game)
        progress, name = self.learner.progress, self.setup.saved_as(self.learner)
        progress.save(name, game.written() | {"at": progress.now()}, game)
        self.setup.on_move(game)
        return None if game.now.to_act else self.setup.on_finish(self.learner, game)

    def note_help(self) -> None:
        """Marks the deal in play as aided, so that it counts nothing towards the level."""
        if self.game and self.game.with_help().aided != self.game.aided:
            self.keep(self.game.with_help())

    def ask_first(self, question: str, yes: str, deed: OnPress) -> Confirmation:
        """A question before a `deed` that replaces a game or deal. Yes goes back to the table."""
        asked_about = self.game

        def agree() -> Close:
            # Another tab may have played on since, and nobody agreed to lose that.
            return Close(everything=True, then=deed() if self.game == asked_about else None)

        return Confirmation(question, yes, agree)

    def turn(self, game: SavedGame) -> Turn:
        """The deal as the person to act sees it, or else the last who did.

        In company, it is an onlooker's at any other time, and until that person asks for their
        cards. Marked cards and notes last until the deal moves on.
        """
        seats, people, now = self.setup.seats(game, self.settings), self.people(game), game.now
        seat = now.to_act if now.to_act and now.to_act in people else Seat(game.seat)
        is_theirs = seat == now.to_act and not self._is_curtained(game)
        view = now.seen_by(seat) if is_theirs or len(people) == 1 else looking_on(now)
        style = TurnStyle(
            {*self.aids} - {"count"} if game.face_up or view.seat == ONLOOKER else self.aids,
            self.setup.calls,
            novices=tuple(seat for seat, who in seats.items() if who and who.name == "novice"),
            brief=self.setup.brief,
            faces=self._birds(),
            face_up=now.hands if game.face_up else {},
            bottom=seat,
        )
        if not self._turn or (self._turn.view, self._turn.style) != (view, style):
            self._turn = Turn(view, style, self._act, self._note_slip)
        return self._turn

    @property
    def in_hand(self) -> Turn | Screen | None:
        """The turn or, once the deal is over, any screen that follows it."""
        # A bookmark goes in the address, where the next person could read it.
        if not (game := self.game) or self.has_curtain(game):
            return None
        return self.turn(game) if game.now.to_act else self._screen_after(game)

    @property
    def bookmark(self) -> str:
        """Any cards that are marked, or whatever follows the deal has to keep."""
        return getattr(self.in_hand, "bookmark", "")

    def return_to(self, bookmark: str) -> None:
        """Takes back a `bookmark`."""
        if return_to := getattr(self.in_hand, "return_to", None):
            return_to(bookmark)

    def frame(self) -> Frame:
        self._curtain.drop_unless(self.game)
        if not (game := self.game):
            return self.setup.welcome(self)
        if question := self.setup.question(self, game):
            return question
        if game.now.to_act:
            return (
                self._behind_the_curtain(game) if self._is_curtained(game) else self._in_play(game)
            )
        after = self._screen_after(game)
        return after.frame() if after else self.result(game)

    def invitation(
        self, title: str, *lines: str, rows: tuple[Row, ...] = (), buttons: tuple[Button, ...] = ()
    ) -> Frame:
        """The empty table with a button to deal, for a setup's `welcome`."""
        rules, brief = self.new_rules, self.setup.brief
        return Frame(
            title,
            rows=rows,
            note=Note(lines=lines) if lines else None,
            buttons=(Button("Deal", self.deal, main=True), *buttons),
            unfinished=brief,
            felt=empty_felt(rules, seat_at(rules), Captions(brief=brief, faces=self._birds())),
        )

    def result(self, game: SavedGame) -> Frame:
        """The finished deal, and its score."""
        turn, extras, brief = self.turn(game), self.setup.extras(self, game), self.setup.brief
        return Frame(
            results.headline(game.record, turn.view),
            () if brief else (*extras.facts, results.score_after(game.record, turn.view)),
            note=results.itemised(game.record, turn.view, extras.last_words),
            buttons=extras.buttons,
            unfinished=brief and not turn.view.play,
            count=extras.count,
            links=extras.links,
            felt=turn.felt(extras.cheer),
            panels=(*extras.panels, *turn.panels()),
        )

    def undo_button(self, game: SavedGame) -> Button:
        """It takes back the latest choice, even one in an earlier deal.

        With a curtain, it stays within a deal in play, and stops where cards came to light.
        """
        people = self.people(game)
        before = claims.undone(game, people, self._forced)
        if before and self.has_curtain(game) and not curtain.can_go_back(game, before, people):
            before = None
        return Button("Undo", partial(self.keep, before or game), enabled=before is not None)

    def _is_curtained(self, game: SavedGame) -> bool:
        """Whether a person is to act, and has yet to ask for their cards."""
        is_a_person = game.now.to_act in self.people(game)
        return is_a_person and self.has_curtain(game) and game != self._curtain.lifted_at

    def _behind_the_curtain(self, game: SavedGame) -> Frame:
        own = self.setup.extras(self, game)
        people, turn = self.people(game), self.turn(game)
        return self._curtain.frame(
            game, people, turn, facts=own.facts, buttons=own.buttons, panels=own.panels
        )

    def _in_play(self, game: SavedGame) -> Frame:
        turn, extras = self.turn(game), self.setup.extras(self, game)
        view, coach, pace = turn.view, self.setup.coach, PACES[self.settings.pace]
        talk = self._consultation_at(turn)
        own = []
        if coach and not coach.unasked and view.seat != ONLOOKER:
            own = [Button("Hint", partial(self._ask, talk, coach), enabled=turn.mine)]
        wait = 0
        then: OnPress | None = None
        if card := None if turn.on_query or turn.pending else self._forced(view):
            wait, then = pause(view.trick, is_first=not view.tricks), partial(self._act, card)
        elif turn.mine and coach and coach.unasked and not turn.suggested:
            # The table is drawn first, and the advice follows.
            wait, then = 1, partial(self._advise, turn, coach)
        elif turn.pending:
            wait, then = 1, turn.pending
        elif turn.mine:
            if self.setup.offers_claims and (leads := claims.sure_winners(view)):
                own = [Button("Claim the rest", partial(self._claim, game, leads), main=True)]
        elif pace:
            wait = pause(view.trick, is_first=not view.tricks, card_ms=pace)
            then = partial(self._go, game)
        else:
            own = [Button("Next", partial(self._go, game), main=True, key=GO)]
        if view.seat == ONLOOKER and self.has_curtain(game):
            own.insert(0, curtain.NOT_YET)
        prompt = turn.prompt(is_forced=card is not None)
        return Frame(
            f"{view.seat.name} · {prompt}" if turn.mine and self.people(game)[1:] else prompt,
            (*extras.facts, *turn.facts()),
            turn.rows(),
            turn.words(),
            (*turn.buttons(), *(talk.buttons() or (*own, *extras.buttons))),
            unfinished=self.setup.brief,
            count=extras.count,
            wait=wait,
            felt=turn.felt(),
            panels=(*turn.panels(), *extras.panels),
            asking=bool(turn.on_query),
            then=then,
        )

    def _consultation_at(self, turn: Turn) -> Consultation:
        if not self._consultation or self._consultation.turn is not turn:
            self._consultation = Consultation(turn)
        return self._consultation

    def _ask(self, talk: Consultation, coach: Coach) -> None:
        self.note_help()
        talk.ask(coach.advise)

    def _advise(self, turn: Turn, coach: Coach) -> None:
        self.note_help()
        turn.advise(coach.advise)

    def _screen_after(self, game: SavedGame) -> Screen | None:
        if not self.setup.afterwards:
            return None
        if not self._afterwards or self._afterwards[0] != game:
            self._afterwards = (game, self.setup.afterwards(self, game))
        return self._afterwards[1]

    def _forced(self, view: SeatView) -> Card | None:
        return self.setup.forced(view, self.settings)

    def _computer_to_act(self, game: SavedGame) -> Player | None:
        return self.setup.seats(game, self.settings)[game.now.to_act] if game.now.to_act else None

    def _go(self, game: SavedGame) -> object:
        mover, seed = self._computer_to_act(game), f"{game.seed}/{len(game.record.deals)}"
        assert mover
        return self.keep(game.with_last(after_move(game.record.last, mover, seed)))

    def _act(self, action: Action) -> object:
        assert self.game
        return self._played(self.game, self.game.record.last.after(action))

    def _claim(self, game: SavedGame, leads: Hand) -> object:
        return self._played(game, claims.claimed(game.record.last, leads))

    def _played(self, game: SavedGame, deal: DealRecord) -> object:
        """The person who has just played keeps the view while the computer answers."""
        return self.keep(replace(game.with_last(deal), seat=game.now.to_act or game.seat))

    def _note_slip(self) -> None:
        if self.game and not self.game.slipped:
            self.keep(replace(self.game, slipped=True))
