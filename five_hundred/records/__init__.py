"""Deals, games and score sheets, as text that a person can read and type."""
