"""What to ask next: endless practice, quizzes, Review, and Home's advice."""
