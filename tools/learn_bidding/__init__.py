"""Learns the bidding model by self-play. Start at __main__.py."""
