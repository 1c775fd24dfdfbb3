"""Measurements, each a ratio to a peer in the same run."""
