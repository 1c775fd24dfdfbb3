"""The manual. It is a package so that the static site can publish rules.md."""
