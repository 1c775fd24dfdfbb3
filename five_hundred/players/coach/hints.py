"""A hint: the judge says what is good, and a principle says why."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.cards import labels
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import Reason, capital
from five_hundred.players.coach.names import as_an_order, named
from five_hundred.players.coach.plain_words import what_it_does
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.principles import Pointers, broken, followed
from five_hundred.players.principles.caller import Caller
from five_hundred.players.principles.principle import Moment, Principle, Words

# Drills and puzzles use these words too, and need no network.
if TYPE_CHECKING:
    from five_hundred.players.judge.ranking import Ranking

ONLY_CARD = "That is your only card."
EQUAL_CARDS = "Any card will do here."
NOTHING_MATTERS = "It hardly matters which card."
# A choice is called worse only if it is behind by so many standard errors.
ERRORS = 1.5


@dataclass(frozen=True)
class Hint(Reason):
    """What the coach says of an `action`: a `headline`, and a sentence or two of `plan`.

    `principle` is the one behind it, if any. `overruled` is a more usual one that is wrong here.
    """

    action: Action
    headline: str
    plan: str = ""
    principle: Principle | None = None
    overruled: Principle | None = None

    def _words(self) -> str:
        return f"{self.headline} {self.plan}".strip()


def filled(words: Words, action: Action, view: SeatView) -> str:
    """A pointer's sentences about `action`, each with its capital letter."""
    template = words if isinstance(words, str) else words(action)
    it = labels(action.cards) if isinstance(action, Discard) else named(action, view)
    return ". ".join(map(capital, template.replace("{it}", it).split(". ")))


def explained(view: SeatView, action: Action, found: Pointers) -> Hint:
    """Why `action` might be chosen, by a principle if one points to it. It judges nothing."""
    order = as_an_order(action, view)
    if not (principle := followed(found, action)):
        return Hint(action, capital(f"{order}."), filled(what_it_does(view, action), action, view))
    headline = f"{principle.saying_in(view.rules.terms)}: {order}."
    return Hint(action, headline, filled(found[principle].why, action, view), principle)


def hint_from(ranking: Ranking) -> Hint:
    """The judge's choice and its reason, with why the usual principle is wrong if it is."""
    view, best, found = ranking.view, ranking.best, ranking.pointers
    hint = explained(view, best, found)
    if isinstance(best, Move) and (why_no_choice := _why_no_choice(ranking)):
        return Hint(best, why_no_choice, principle=hint.principle)
    usual = next(iter(found), None)
    if usual and isinstance(best, Call) and best in found[usual].against:
        # A call's own words already set the count beside the fact that outweighs it.
        return Hint(best, hint.headline, hint.plan, hint.principle, usual)
    # A principle that has no ready exception is too slight for the learner to be wondering about.
    if not usual or best not in found[usual].against or not found[usual].unless:
        return hint
    plan = _overruled(usual, found, best, view)
    if len(_sentences(hint.plan)) == 1 and usual.moment is not Moment.FOLLOW:
        plan = f"{plan} {hint.plan}"
    return Hint(best, hint.headline, plan, hint.principle, usual)


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.]) ", text)


def _overruled(usual: Principle, found: Pointers, action: Action, view: SeatView) -> str:
    saying = usual.saying_in(view.rules.terms)
    return filled(f"“{saying}” does not fit just now: {found[usual].unless}.", action, view)


def _why_no_choice(ranking: Ranking) -> str:
    known = Knowledge(ranking.view)
    rivals = {ranking.stand_in(move) for move in known.moves} - {ranking.best}
    if not rivals:
        return EQUAL_CARDS if len(known.moves) > 1 else ONLY_CARD
    return NOTHING_MATTERS if ranking.trial.all_tie(ranking.best, rivals) else ""


def why_not(ranking: Ranking, action: Action) -> Hint:
    """What the coach thinks of any other action, legal or not."""
    view, best = ranking.view, ranking.best
    name = capital(named(action, view))
    if objection := view.objection(action):
        return Hint(action, f"{name} is not allowed.", str(objection))
    rival = ranking.stand_in(action)
    if action == best:
        return hint_from(ranking)
    if isinstance(action, Bid) and (misleading := Caller(view).misleading(action)):
        return Hint(action, f"{name} does not fit your hand.", filled(misleading, action, view))
    found = ranking.pointers_on(action)
    own = explained(view, action, found)
    if rival == best:
        plan = f"No card that matters lies between it and {named(best, view)}."
        return Hint(action, f"{name} is just as good.", plan, own.principle)
    if not _is_worse(ranking, rival):
        return Hint(action, f"{name} is about as good.", own.plan, own.principle)
    return worse(view, action, best, found, f"{name} is not as good.")


def _is_worse(ranking: Ranking, rival: Action) -> bool:
    """A card is always played out, since the network doubts many that make no difference."""
    if rival in ranking.ranked and not isinstance(rival, Move):
        return ranking.ranked[rival] > ranking.tie
    return ranking.trial.sampled_gap(ranking.best, rival).exceeds(ranking.tie / 2, ERRORS)


def worse(view: SeatView, action: Action, better: Action, found: Pointers, headline: str) -> Hint:
    """What is wrong with an `action` that the judge has found worse than another."""
    if principle := broken(found, action, better):
        return Hint(action, headline, filled(found[principle].harm, action, view), principle)
    instead = explained(view, better, {p: s for p, s in found.items() if action not in s.choices})
    usual = followed(found, action)
    if usual and found[usual].unless and better in found[usual].against:
        plan = _overruled(usual, found, action, view)
        return Hint(action, headline, plan, instead.principle, usual)
    if isinstance(action, Bid) and Caller(view).asks_too_much(action, better):
        return Hint(action, headline, filled(Caller(view).doubt_about(action), action, view))
    does = "is better" if isinstance(better, Call) else "does more"
    plan = f"{capital(named(better, view))} {does}. {instead.plan}"
    return Hint(action, headline, plan, instead.principle)
