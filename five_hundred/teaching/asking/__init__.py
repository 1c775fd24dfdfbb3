"""Ask about a hand: advice on ten cards, on a page, in a notebook or from the terminal."""
