"""The coach, who puts the judge's findings into words. It is given only one seat's view.

`advising.py` gives advice and hints, and `verdicts.py` says whether a choice was a mistake.
"""
