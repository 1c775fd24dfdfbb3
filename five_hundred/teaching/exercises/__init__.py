"""What every exercise is made of: questions, beliefs, grading, and a learner's go at one."""
