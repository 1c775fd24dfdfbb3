"""Reasons to come back: finished games, what they show, and today's deal.

`archive` holds the games that Play has put away. `going_over` has the coach work out their
`losses`, which `your_games` shows and `review` asks about. An unaided deal also gets a `measure`,
from which `level` works out what `improve` shows. docs/coming-back.md and docs/improving.md are
the manual.
"""
