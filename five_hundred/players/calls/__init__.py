"""Choosing a call, and reading other people's, with a model that was learned by self-play."""
