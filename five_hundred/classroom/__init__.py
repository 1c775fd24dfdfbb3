"""A teacher's class: who is in it, what they get wrong, the work that is set, and paper.

A learner's `hand_in` is summed up as a `standing`, and joins a `roster`, of which `overview` and
`results` give the teacher's view. docs/teaching.md is the manual.
"""
