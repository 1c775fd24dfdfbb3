"""Facts to look up: the glossary, the house-rule questions and the three-line rule."""
