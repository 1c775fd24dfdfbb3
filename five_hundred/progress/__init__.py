"""What a learner has done: their answers and places, how those are stored, and mastery."""
