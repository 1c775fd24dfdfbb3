"""Why one card fails in an endgame and another works. Start with contrast.py."""
