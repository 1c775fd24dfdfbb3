"""`five-hundred advise`, which prints advice on one hand as a table or as JSON."""

import json
from dataclasses import replace
from typing import Any, Literal

from five_hundred.players import Advice
from five_hundred.players.judge.sure_tricks import contract_after
from five_hundred.records.rule_text import read_rules
from five_hundred.teaching.asking import Answer, ask


def print_advice(
    hand: list[str],
    rules: str,
    players: Literal[3, 4, 5, 6] | None,
    *,
    as_json: bool,
    **question: Any,
) -> None:
    """Answers the `question`, which has `ask`'s other arguments, about the words of a `hand`."""
    named = read_rules(rules)
    table = replace(named, players=players or named.players)
    answer = ask(" ".join(hand), rules=table, **question)
    if as_json:
        report = {
            "best": str(answer.best),
            "options": [_option_report(answer, option) for option in answer.options],
            "seat": answer.view.seat,
            "dealer": answer.view.dealer,
        }
        print(json.dumps(report))
    else:
        print(answer)


def _rounded(chance: float) -> float:
    """Only a certainty is 1 or 0."""
    return chance if chance in (0, 1) else min(0.999, max(0.001, round(chance, 3)))


def _option_report(answer: Answer, option: Advice) -> dict[str, object]:
    contract = contract_after(answer.view, option.action)
    return {
        "action": str(option.action),
        "chance": None if option.chance is None else _rounded(option.chance),
        "points": round(option.points, 1),
        "reason": str(option.reason),
        "principle": option.principle.id if option.principle else None,
        "contract": str(contract) if contract else None,
    }
