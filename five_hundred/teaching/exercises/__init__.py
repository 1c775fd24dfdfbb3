"""What every exercise is made of: questions, beliefs, grading, and a learner's go at one.

Start with question.py. drill.py explains traps, and the drills themselves are in ../drills.
"""
