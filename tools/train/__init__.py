"""Trains the network by self-play. docs/network.md has the method."""
