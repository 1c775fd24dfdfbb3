"""Reasons to come back: finished games, what they show, and today's deal."""
