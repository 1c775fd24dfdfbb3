"""Ask about a hand: advice on ten cards, on a page, in a notebook or from the terminal.

`reading` turns text into a `question`, `thinking` gives its `answer`, and `ask_page` is the page.
"""

from five_hundred.teaching.asking.answer import Answer
from five_hundred.teaching.asking.asker import ask

__all__ = ["Answer", "ask"]
