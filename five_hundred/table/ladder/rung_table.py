"""A rung's deals at the table: the lead-up, a question, the decision, the rest, and the hands."""

from collections.abc import Iterable
from functools import partial

from five_hundred.engine.cards import Card, labels
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import NUMBERS
from five_hundred.players.club import Club
from five_hundred.players.principles.principle import Rung
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.screens.actions import OnPress
from five_hundred.screens.coach_notes import coach_note
from five_hundred.screens.felt import Felt
from five_hundred.screens.frame import GO, Button, Frame, Mark, Note, Row, Tile
from five_hundred.screens.pace import pause
from five_hundred.screens.rows import YOU, trumps_fact
from five_hundred.screens.seating import Captions, empty_felt, order_of, seen_felt
from five_hundred.screens.stack import Screen, Still
from five_hundred.table import results, seat_rows
from five_hundred.table.claims import last_card
from five_hundred.table.computers import after_move, learner_with
from five_hundred.table.ladder import marking
from five_hundred.table.ladder.dealer import Hunt, goal_for, set_deal
from five_hundred.table.ladder.knowing import Fact, clue, fact_before, fact_later
from five_hundred.table.ladder.problems import Problem, cards_in
from five_hundred.table.other_rules import other_rules
from five_hundred.table.saved import PACES, SavedGame
from five_hundred.table.studying import analyse_button
from five_hundred.table.table import Extras, Table, TableSetup
from five_hundred.teaching import course
from five_hundred.teaching.exercises.drill import for_four
from five_hundred.teaching.reference.optional_rules import TARGET
from five_hundred.teaching.study.climbing import SET_DEALS, climb_of, rung_progress

# Counting trumps is the learner's job here.
AIDS = ("sort", "bowers", "dim")
# The second question comes after at least so many tricks, and two after the decision.
SECOND_QUESTION = 4


def rung_table(learner: Learner, slug: str) -> Table:
    """The table at which `learner` plays the deals of one rung."""
    rung = Rung(slug)
    if rung is Rung.SCORE:
        TARGET.require(learner.rules)
    return RungCoach(learner, rung).table


class RungCoach:
    """Sets a `table` up, and stops its play to show, ask and mark.

    What matters is in the game and the answers. A reload loses only a replay or a search.
    """

    def __init__(self, learner: Learner, rung: Rung) -> None:
        self.rung, self.progress = rung, learner.progress
        self._hunt: Hunt | None = None
        self._problem: tuple[str, Problem | None] = ("", None)
        # How many of the deal's actions have been shown, while the lead-up is being watched.
        self._shown: int | None = None
        # The answer to a question, while its reason is on show.
        self._given = ""
        self._has_read_verdict = False
        setup = TableSetup(
            saved_as=lambda learner: f"game/rung/{rung.value}",
            deal=self._set_deal,
            welcome=self._welcome,
            adapt_rules=for_four,
            is_stale=lambda learner, game: not self._problem_in(game),
            question=self._interruption,
            seats=learner_with(Club()),
            forced=lambda view, settings: last_card(view),
            aids=AIDS,
            brief=True,
            extras=self._extras,
            afterwards=self._hands,
        )
        self.table = Table(learner, setup)

    def _problem_in(self, game: SavedGame) -> Problem | None:
        if self._problem[0] != game.seed:
            self._problem = (game.seed, Problem.behind(game))
        return self._problem[1]

    def _mark_for(self, problem: Problem) -> Attempt | None:
        return climb_of(self.progress).by_goal.get(goal_for(problem))

    def _count(self, problem: Problem) -> str:
        number = rung_progress(self.progress, self.rung.value).played + (
            not self._mark_for(problem)
        )
        return f"{number} of {SET_DEALS}" if number <= SET_DEALS else f"Deal {number}"

    def _welcome(self, table: Table) -> Frame:
        if self._hunt:
            return self._hunting(self._hunt)
        lines = ["Your first choice in each deal is marked, and never your luck."]
        if table.learner.rules.players != 4:
            lines.append("These deals are for four players.")
        return Frame(
            "Play with the hands hidden.",
            note=Note(lines=tuple(lines)),
            buttons=(Button("Deal", self._deal, main=True),),
            unfinished=True,
            felt=empty_felt(table.new_rules, YOU, Captions(brief=True)),
        )

    def _set_deal(self, table: Table) -> SavedGame:
        problem = set_deal(self.progress, table.new_rules, self.rung)
        assert problem
        return self._begun(problem)

    def _deal(self) -> None:
        table = self.table
        if set_deal(self.progress, table.new_rules, self.rung):
            table.deal()
            return
        # A class has one seed, so its deals are told apart by their number.
        seed = f"{table.new_seed()}-{rung_progress(self.progress, self.rung.value).played}"
        self._hunt = Hunt(table.new_rules, self.rung, seed, self._problem[1])

    def _hunting(self, hunt: Hunt) -> Frame:
        def step() -> None:
            hunt.step()
            if hunt.found:
                self.table.keep(self._begun(hunt.found))

        felt = empty_felt(self.table.new_rules, YOU, Captions(brief=True))
        if hunt.has_failed:
            note = Note(lines=("Under your rules, this rung’s ideas seldom decide a deal.",))
            again = Button("Look again", self._deal, main=True)
            return Frame("No deal turned up.", note=note, buttons=(again,), felt=felt)
        return Frame("Looking for a deal…", unfinished=True, felt=felt, wait=1, then=step)

    def _begun(self, problem: Problem) -> SavedGame:
        self._hunt, self._given, self._has_read_verdict = None, "", False
        self._shown = _first_lead(problem)
        return problem.game()

    def _interruption(self, table: Table, game: SavedGame) -> Frame | None:
        problem = self._problem_in(game)
        if self._hunt or not problem:
            return self._welcome(table)
        if game.now.to_act and (offer := other_rules(table, game, "deal", self._deal)):
            return offer
        since, view = len(game.record.last.actions) - problem.turn, game.now.seen_by(YOU)
        if since == 0:
            if self._shown is not None:
                return self._lead_up(problem, self._shown)
            return self._ask(problem, view, fact_before(problem))
        if not (mark := self._mark_for(problem)):
            return self._frame("Let’s see.", problem, view, then=partial(self._mark, problem, game))
        if since == 1 and not self._has_read_verdict:
            return self._verdict(problem, game, mark)
        is_time = len(view.tricks) == max(SECOND_QUESTION, len(problem.view.tricks) + 2)
        if is_time and view.to_act == YOU:
            return self._ask(problem, view, fact_later(view))
        return None

    def _lead_up(self, problem: Problem, shown: int) -> Frame:
        view = problem.record.states[shown].seen_by(YOU)
        onward = partial(self._show, shown + 1 if shown < problem.turn else None)
        if shown == _first_lead(problem):
            assert view.contract
            bid = view.rules.terms.call(view.contract.bid)
            bidder = view.contract.contractor
            title = f"{'Your' if bidder == YOU else f'{bidder.name}’s'} contract is {bid}."
            button = Button("Watch" if shown < problem.turn else "Play", onward, main=True)
            return self._frame(title, problem, view, _setting(problem), button)
        if not (pace := PACES[self.table.settings.pace]):
            button = Button("Next", onward, main=True, key=GO)
            return self._frame("Watch.", problem, view, None, button)
        wait = pause(view.trick, is_first=False, card_ms=pace)
        return self._frame("Watch.", problem, view, then=onward, wait=wait)

    def _show(self, actions: int | None) -> None:
        self._shown = actions

    def _ask(self, problem: Problem, view: SeatView, fact: Fact | None) -> Frame | None:
        goal = f"{goal_for(problem)}/{len(view.tricks)}"
        is_answered = goal in self.progress.tally(Asked, skill=course.LADDER_QUESTION).goals
        if not fact or (is_answered and not self._given):
            return None

        def answer(choice: str) -> None:
            self._given = choice
            attempt = Attempt(choice == fact.answer, aided=False)
            self.progress.add(attempt, skill=course.LADDER_QUESTION, goal=goal)

        def carry_on() -> None:
            self._given = ""

        if not self._given:
            tiles = (Tile(choice, action=partial(answer, choice)) for choice in fact.choices)
            return self._frame(fact.question, problem, view, choices=tiles)
        right = self._given == fact.answer
        headline = "That is right." if right else f"Not quite. The answer is “{fact.answer}”."
        note = coach_note(headline, fact.reason, tone="right" if right else "wrong")
        button = Button("Carry on", carry_on, main=True)
        return self._frame(fact.question, problem, view, note, button)

    def _mark(self, problem: Problem, game: SavedGame) -> None:
        right = marking.is_right(problem, game.record.last.actions[problem.turn])
        self.progress.add(Attempt(right, aided=False), skill=course.LADDER, goal=goal_for(problem))

    def _verdict(self, problem: Problem, game: SavedGame, mark: Attempt) -> Frame:
        def play_on() -> None:
            self._has_read_verdict = True

        chosen = game.record.last.actions[problem.turn]
        return self._frame(
            marking.verdict_title(problem, chosen, mark.right),
            problem,
            game.now.seen_by(YOU),
            marking.verdict_note(problem, chosen, mark.right),
            Button("Play on", play_on, main=True),
        )

    def _frame(
        self,
        title: str,
        problem: Problem,
        view: SeatView,
        note: Note | None = None,
        *buttons: Button,
        choices: Iterable[Tile] = (),
        then: OnPress | None = None,
        wait: int = 1,
    ) -> Frame:
        """The table with the play stopped."""
        tiles, trumps = tuple(choices), order_of(view).trumps
        return Frame(
            title,
            (*_facts(view), trumps_fact(trumps)) if trumps else _facts(view),
            (Row("choices", tiles),) if tiles else (),
            note,
            buttons,
            unfinished=True,
            count=self._count(problem),
            wait=wait if then else 0,
            felt=seen_felt(view, captions=Captions(bowers=True, brief=True)),
            panels=seat_rows.panels(view, ()),
            then=then,
        )

    def _extras(self, table: Table, game: SavedGame) -> Extras:
        problem, view = self._problem_in(game), game.now.seen_by(YOU)
        assert problem
        buttons = []
        if len(game.record.last.actions) > problem.turn:
            buttons = [Button("Skip to the end", self._play_out)]
        elif view.tricks:
            buttons = [Button("Watch again", partial(self._show, _first_lead(problem)))]
        panels = seat_rows.panels(view, ())
        return Extras(tuple(buttons), _facts(view), panels, count=self._count(problem))

    def _play_out(self) -> None:
        game = self.table.game
        assert game
        record = game.record.last
        while record.now.to_act:
            record = after_move(record, Club(), game.seed)
        self.table.keep(game.with_last(record))

    def _hands(self, table: Table, game: SavedGame) -> Screen:
        problem = self._problem_in(game)
        mark = problem and self._mark_for(problem)
        assert problem
        assert mark
        went, chosen = results.how_it_went(game.now, YOU), game.record.last.actions[problem.turn]
        note = coach_note(
            marking.advice(problem),
            f"**The clue:** {clue(problem)}",
            f"Those were the hands then. {went}, but luck is not marked.",
            tone="right" if mark.right else "coach",
        )
        frame = Frame(
            "You chose well." if mark.right else marking.verdict_title(problem, chosen, False),
            _facts(problem.view),
            note=note,
            buttons=(Button("Next deal", self._deal, main=True), analyse_button(game)),
            unfinished=not rung_progress(self.progress, self.rung.value).is_done,
            count=self._count(problem),
            felt=_open_felt(problem),
        )
        return Still(frame)


class Asked:
    """A tally of the questions that have been answered."""

    def __init__(self) -> None:
        self.goals: set[str] = set()

    def count(self, attempt: Attempt) -> None:
        self.goals.add(attempt.goal)


def _first_lead(problem: Problem) -> int | None:
    """How many actions came before the first card, if the decision is in the play."""
    states = enumerate(problem.record.states)
    return next((turn for turn, deal in states if deal.phase is Phase.PLAY), None)


def _setting(problem: Problem) -> Note:
    """What happened before the first lead, and how much there is to watch."""
    view, lines = problem.view, []
    if view.discards:
        lines.append(f"You took the {view.rules.terms.kitty}, and threw {labels(view.discards)}.")
    if tricks := len(view.tricks):
        first = "trick is" if tricks == 1 else f"{NUMBERS[tricks]} tricks are"
        lines.append(f"The first {first} played for you. Watch closely.")
    return Note(lines=(" ".join(lines) or "Look at the bidding before you play.",))


def _facts(view: SeatView) -> tuple[str, ...]:
    score, *others = seat_rows.facts(view, AIDS)
    return (score, *others) if any(view.scores) else tuple(others)


def _open_felt(problem: Problem) -> Felt:
    """Every hand at the decision, with the best choice lit."""
    deal, lit = problem.record.now, cards_in(problem.best)

    def tile(seat: Seat, card: Card) -> Tile:
        mark: Mark = "lit" if card in lit else ""
        return Tile(card, mark=mark)

    hands = {seat: order_of(problem.view).sort(hand) for seat, hand in deal.hands.items()}
    captions = Captions(bowers=True, brief=True)
    return seen_felt(problem.view, tile=tile, shown=hands, kitty=deal.kitty, captions=captions)
