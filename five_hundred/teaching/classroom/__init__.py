"""A teacher's class: who is in it, what they get wrong, the work that is set, and paper.

A learner's `hand_in` joins a `roster`, which `overview` sums up. docs/teaching.md is the manual.
"""
