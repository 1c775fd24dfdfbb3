"""Reads the sentences that explain a puzzle, and checks what they say against replayed lines.

It sees only the words that the learner sees. They are first put into notation, so that "West has no
spades, and trumps your A♠ with 5♥" is read as "W has no S, and trumps AS with 5H". Whose card is
whose is checked on the way. Each check also asks that the other line really does differ.
"""

import re
from collections.abc import Callable

from benchmarks.puzzle_replay import SAME_COLOUR, SIDE, Replay, ranking

NOTATION = {
    r"(the )?joker": "JK",
    "♠|spades?": "S",
    "♣|clubs?": "C",
    "♦|diamonds?": "D",
    "♥|hearts?": "H",
    r"\byour\b": "S’s",
    r"\byou\b": "S",
    "partner": "N",
    "west": "W",
    "east": "E",
}
CARD = r"(JK|(?:10|[2-9JQKA])[SCDH])"
PARTS = {"card": CARD, "seat": "([NESW])", "suit": "([SCDH])", "later": "(later, |)"}

# It is given the line that the sentence is about, the other line, and the sentence's parts.
Check = Callable[..., bool]
LOSSES: dict[str, Check] = {}
GAINS: dict[str, Check] = {}


def says(checks: dict[str, Check], *patterns: str) -> Callable[[Check], Check]:
    """Files a check under the sentences that it is for."""

    def file(check: Check) -> Check:
        checks.update({pattern.format(**PARTS): check for pattern in patterns})
        return check

    return file


def is_true_of_the_wrong_card(sentence: str, wrong: Replay, right: Replay) -> bool:
    words = _in_notation(sentence, wrong)
    return bool(words) and _holds(LOSSES, words, wrong, right)


def is_true_of_the_right_card(sentence: str, right: Replay, wrong: Replay) -> bool:
    card, _, words = _in_notation(sentence, right).partition(" works: ")
    return card == right.first and _holds(GAINS, words, right, wrong)


def _in_notation(sentence: str, line: Replay) -> str:
    """The sentence in notation, or '' if it gives a card the wrong owner or title."""
    words = sentence.removesuffix(".")
    for written, short in NOTATION.items():
        words = re.sub(written, short, words, flags=re.IGNORECASE)
    words = re.sub("^[A-Z][a-z]", lambda start: start[0].lower(), words)
    for card in re.findall(rf"{CARD} \(the left bower\)", words):
        if card != f"J{SAME_COLOUR[line.trumps]}":
            return ""
    if any(line.seat(card) != seat for seat, card in re.findall(f"([NESW])’s {CARD}", words)):
        return ""
    return re.sub(r"[NESW]’s | \(the left bower\)", "", words)


def _holds(checks: dict[str, Check], words: str, line: Replay, other: Replay) -> bool:
    """A sentence that no check can read counts as false."""
    for pattern, check in checks.items():
        if found := re.fullmatch(pattern, words):
            return check(line, other, *found.groups())
    return False


def _on_time(line: Replay, later: str, card: str) -> bool:
    return line.is_now(card) != bool(later)


def _only_wins_in(line: Replay, other: Replay, card: str) -> bool:
    return line.wins(card) and not other.wins(card)


def _is_ours(line: Replay, card: str) -> bool:
    return line.seat(card) in SIDE["S"]


def _falls_to(line: Replay, other: Replay, ours: str, theirs: str) -> bool:
    """Their card takes ours, and one of the two fares differently in the other line."""
    differs = other.wins(ours) or not other.wins(theirs)
    opposed = _is_ours(line, ours) and not _is_ours(line, theirs)
    return opposed and line.taker(ours) == theirs and differs


# What a wrong card loses. `line` follows the wrong card.


@says(LOSSES, "{seat} has no {suit}, and trumps {card} with {card}")
def _trumped_now(line: Replay, other: Replay, seat: str, suit: str, ours: str, trump: str) -> bool:
    is_right = line.is_now(ours) and line.suit(ours) == suit and line.seat(trump) == seat
    return is_right and _trumps(line, other, ours, trump)


@says(LOSSES, "later, {seat} trumps {card} with {card}")
def _trumped_later(line: Replay, other: Replay, seat: str, ours: str, trump: str) -> bool:
    return not line.is_now(ours) and line.seat(trump) == seat and _trumps(line, other, ours, trump)


def _trumps(line: Replay, other: Replay, ours: str, trump: str) -> bool:
    return line.follows(ours) and line.ruffs(trump) and _falls_to(line, other, ours, trump)


@says(LOSSES, "{later}{card} loses to {card}")
def _beaten(line: Replay, other: Replay, later: str, ours: str, theirs: str) -> bool:
    same_suit = line.suit(ours) == line.suit(theirs)
    return same_suit and _on_time(line, later, ours) and _falls_to(line, other, ours, theirs)


@says(LOSSES, "()that draws {card} before it can trump anything")
@says(LOSSES, "(later), {card} is drawn before it can trump anything")
def _drawn(line: Replay, other: Replay, later: str, ours: str) -> bool:
    lead = line.lead(ours)
    is_drawn = line.led(ours) == line.suit(ours) == line.trumps and lead != ours
    when = _on_time(line, later, ours) and bool(later or lead == line.first)
    return is_drawn and when and other.ruffs(ours) and _only_wins_in(other, line, ours)


@says(LOSSES, "that wastes {card}, which could have won a trick")
def _wasted(line: Replay, other: Replay, ours: str) -> bool:
    return line.is_now(ours) and _is_ours(line, ours) and _only_wins_in(other, line, ours)


@says(LOSSES, "later, {card} is thrown away on {card}")
def _thrown(line: Replay, other: Replay, ours: str, lead: str) -> bool:
    is_thrown = line.is_discard(ours) and line.lead(ours) == lead and not line.is_now(ours)
    return is_thrown and _is_ours(line, ours) and other.wins(ours)


@says(LOSSES, "then {seat} never gets? to lead {card}, so it goes to waste")
def _stranded(line: Replay, other: Replay, seat: str, ours: str) -> bool:
    leaders = [trick[0][0] for trick in line.tricks[1 : line.number(ours) + 1]]
    return line.seat(ours) == seat and seat not in leaders and _only_wins_in(other, line, ours)


@says(LOSSES, "{later}{card} and {card} fall on the same trick, so one is wasted")
def _same_trick(line: Replay, other: Replay, later: str, ours: str, taker: str) -> bool:
    both_ours = _is_ours(line, ours) and _is_ours(line, taker) and ours != taker
    return (
        both_ours and line.taker(ours) == taker and _on_time(line, later, ours) and other.wins(ours)
    )


@says(LOSSES, "that lets {seat} win (this|a later) trick (by trumping |)with {card}")
def _gives(line: Replay, other: Replay, seat: str, which: str, trumping: str, theirs: str) -> bool:
    as_said = line.is_now(theirs) == (which == "this") and line.ruffs(theirs) == bool(trumping)
    is_theirs = line.seat(theirs) == seat and not _is_ours(line, theirs)
    return as_said and is_theirs and _only_wins_in(line, other, theirs)


@says(LOSSES, "with {card} gone, {card} wins a later trick")
def _spent(line: Replay, other: Replay, spent: str, theirs: str) -> bool:
    is_stopped_by_it = spent == line.first and other.taker(theirs) == spent
    return is_stopped_by_it and line.wins(theirs) and not line.is_now(theirs)


@says(LOSSES, "{card} is the highest {suit} played, so S win a trick")
def _wins_at_once(line: Replay, other: Replay, ours: str, suit: str) -> bool:
    return ours == line.first and line.led(ours) == suit and _only_wins_in(line, other, ours)


@says(LOSSES, "later, {seat} leads {card}, and (S) have to win with {card}")
@says(GAINS, "later, {seat} leads? {card}, and {seat} has to win with {card}")
def _trapped_later(
    line: Replay, other: Replay, leader: str, lead: str, seat: str, card: str
) -> bool:
    is_led = line.lead(card) == lead and line.seat(lead) == leader and not line.is_now(card)
    return is_led and _is_trapped(line, other, seat, card)


def _is_trapped(line: Replay, other: Replay, seat: str, card: str) -> bool:
    return line.seat(card) == seat and line.has_to_win(card) and not other.wins(card)


@says(LOSSES, "{seat} has no {suit}, and throws away their danger card, {card}")
def _escapes_now(line: Replay, other: Replay, seat: str, suit: str, card: str) -> bool:
    is_thrown = line.is_now(card) and line.is_discard(card) and line.led(card) == suit
    return is_thrown and _is_trapped(other, line, seat, card)


@says(LOSSES, "{seat} gets time to throw away their danger card, {card}")
def _escapes_later(line: Replay, other: Replay, seat: str, card: str) -> bool:
    return not line.is_now(card) and line.is_discard(card) and _is_trapped(other, line, seat, card)


@says(LOSSES, "{later}{seat} gets rid of {card} safely, under {card}")
def _covered(line: Replay, other: Replay, later: str, seat: str, card: str, cover: str) -> bool:
    is_under = _is_under(line, card, cover) and _on_time(line, later, card)
    return is_under and _is_trapped(other, line, seat, card)


def _is_under(line: Replay, card: str, cover: str) -> bool:
    return line.follows(card) and line.taker(card) == cover != card


# What a right card keeps. `line` is the winning line.


@says(GAINS, "it draws {card}(?:, and then {card} wins)?")
def _draws_now(line: Replay, other: Replay, theirs: str, saved: str | None) -> bool:
    return _draws(line, other, line.first, theirs, saved)


@says(GAINS, "later, {card} draws {card}(?:, and then {card} wins)?")
def _draws_later(line: Replay, other: Replay, lead: str, theirs: str, saved: str | None) -> bool:
    return not line.is_now(lead) and _draws(line, other, lead, theirs, saved)


def _draws(line: Replay, other: Replay, lead: str, theirs: str, saved: str | None) -> bool:
    are_trumps = line.suit(lead) == line.suit(theirs) == line.trumps
    is_drawn = are_trumps and line.lead(theirs) == lead and _only_wins_in(other, line, theirs)
    return is_drawn and (not saved or _wins_after(line, other, saved, theirs))


def _wins_after(line: Replay, other: Replay, ours: str, theirs: str) -> bool:
    is_after = line.number(theirs) < line.number(ours)
    return is_after and line.wins(ours) and other.taker(ours) == theirs


@says(GAINS, "{seat} uses up {card} (now|first), and then {card} wins")
def _clears(line: Replay, other: Replay, seat: str, theirs: str, when: str, ours: str) -> bool:
    as_said = line.seat(theirs) == seat and line.is_now(theirs) == (when == "now")
    return as_said and _wins_after(line, other, ours, theirs)


@says(GAINS, "it is a trump, and wins this trick")
def _ruffs_itself(line: Replay, other: Replay) -> bool:
    return line.ruffs(line.first) and _only_wins_in(line, other, line.first)


@says(GAINS, "()(N) has no {suit}, and wins by trumping with {card}")
@says(GAINS, "(later), {seat} trumps? a {suit} with {card}")
def _ruffs(line: Replay, other: Replay, later: str, seat: str, suit: str, ours: str) -> bool:
    as_said = line.seat(ours) == seat and line.led(ours) == suit and _on_time(line, later, ours)
    return as_said and line.ruffs(ours) and _only_wins_in(line, other, ours)


@says(GAINS, "it is last {suit}, so S can trump one later with {card}")
def _runs_out(line: Replay, other: Replay, suit: str, ours: str) -> bool:
    held = [card for card in line.before[line.first].hand("S") if line.suit(card) == suit]
    return held == [line.first] and _ruffs(line, other, "later", "S", suit, ours)


@says(GAINS, "{later}(it|[0-9JQKA]+[SCDHK]) (beat|trump)s {card}")
def _captures(line: Replay, other: Replay, later: str, ours: str, verb: str, theirs: str) -> bool:
    ours = line.first if ours == "it" else ours
    same_suit = line.suit(ours) == line.suit(theirs)
    how = same_suit if verb == "beat" else line.ruffs(ours) and line.follows(theirs)
    is_taken = line.taker(theirs) == ours and _is_ours(line, ours) and other.wins(theirs)
    return how and is_taken and _on_time(line, later, ours)


@says(GAINS, "S keep {card} to (beat|trump) {card} later")
def _keeps(line: Replay, other: Replay, ours: str, verb: str, theirs: str) -> bool:
    return ours == other.first and _captures(line, other, "later", ours, verb, theirs)


@says(GAINS, "(?:it wins now,|{card} wins) while {seat} still has a {suit}")
def _in_time(line: Replay, other: Replay, ours: str | None, seat: str, suit: str) -> bool:
    ours = ours or line.first
    follows = line.suit(line.trick(ours)[seat]) == line.suit(ours) == suit
    trump = other.taker(ours)
    return follows and line.wins(ours) and other.ruffs(trump) and other.seat(trump) == seat


@says(GAINS, "{later}{seat} plays? after {seat}, and {card} wins")
def _plays_after(line: Replay, other: Replay, later: str, we: str, they: str, ours: str) -> bool:
    order = list(line.trick(ours))
    is_after = line.seat(ours) == we and order.index(they) < order.index(we)
    differs = line.wins(ours) and other.seat(other.taker(ours)) == they
    return is_after and differs and _on_time(line, later, ours)


@says(GAINS, "it wins this trick")
def _wins_itself(line: Replay, other: Replay) -> bool:
    return _only_wins_in(line, other, line.first)


@says(GAINS, "N wins this trick with {card}")
def _partner_wins(line: Replay, other: Replay, ours: str) -> bool:
    return line.seat(ours) == "N" and line.is_now(ours) and _only_wins_in(line, other, ours)


@says(GAINS, "it wins, and then S can lead {card} and win again")
def _keeps_the_lead(line: Replay, other: Replay, ours: str) -> bool:
    return _gets_in(line, other, "S", line.first, ours)


@says(GAINS, "{seat} gets? the lead with {card}, and then {card} wins")
def _gets_in(line: Replay, other: Replay, seat: str, entry: str, ours: str) -> bool:
    is_next = line.number(ours) == line.number(entry) + 1 and line.lead(ours) == ours
    is_entry = line.wins(entry) and line.seat(entry) == seat
    return is_entry and is_next and _only_wins_in(line, other, ours)


@says(GAINS, "later, {seat} leads? a {suit}, and {card} wins")
def _is_led_to(line: Replay, other: Replay, seat: str, suit: str, ours: str) -> bool:
    is_led = line.seat(line.lead(ours)) == seat and line.led(ours) == suit
    return is_led and not line.is_now(ours) and _only_wins_in(line, other, ours)


@says(GAINS, "it loses to {card}")
def _ducks(line: Replay, other: Replay, cover: str) -> bool:
    return _is_under(line, line.first, cover) and other.wins(other.first)


@says(GAINS, "S keep {card} to play under {card} later")
def _keeps_a_guard(line: Replay, other: Replay, guard: str, cover: str) -> bool:
    guards_the_danger = guard == other.first and line.suit(guard) == line.suit(other.takers()[-1])
    return guards_the_danger and _is_under(line, guard, cover) and not line.is_now(guard)


@says(GAINS, "S have no {suit}, so S can throw it away now")
def _discards_now(line: Replay, other: Replay, suit: str) -> bool:
    card = line.first
    return line.is_discard(card) and line.led(card) == suit and other.wins(card)


@says(GAINS, "S can throw {card} away later, on a {suit}")
def _discards_later(line: Replay, other: Replay, card: str, suit: str) -> bool:
    is_thrown = line.is_discard(card) and line.led(card) == suit and not line.is_now(card)
    return is_thrown and line.seat(card) == "S" and other.wins(card)


@says(GAINS, "S get rid of (?:it now|{card} later), under {card}")
def _sheds_under(line: Replay, other: Replay, card: str | None, cover: str) -> bool:
    ours = card or line.first
    is_under = _is_under(line, ours, cover) and line.is_now(ours) == (card is None)
    return is_under and line.seat(ours) == "S" and other.wins(ours)


@says(GAINS, "{seat} has to win this trick with {card}")
def _traps_now(line: Replay, other: Replay, seat: str, card: str) -> bool:
    return line.is_now(card) and _is_trapped(line, other, seat, card)


@says(GAINS, "it takes out {card}, and {card} has to win later")
def _strips(line: Replay, other: Replay, guard: str, card: str) -> bool:
    suit = ranking(line.suit(card), "")
    is_guard = guard in suit[suit.index(card) + 1 :] and line.follows(guard) and line.is_now(guard)
    return is_guard and _is_trapped(line, other, line.seat(guard), card)


@says(GAINS, "{seat} gets? rid of (?:it|{card}), and later {seat} has to win with {card}")
def _uncovers(
    line: Replay, other: Replay, we: str, cover: str | None, they: str, card: str
) -> bool:
    cover = cover or line.first
    is_gone = line.seat(cover) == we and line.number(cover) < line.number(card)
    return is_gone and other.taker(card) == cover and _is_trapped(line, other, they, card)
