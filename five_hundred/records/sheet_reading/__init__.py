"""Reads other people's score sheets, by one rule: account for every bidder and every figure.

`table` finds the rows, in CSV or a `workbook`, and `own_rules` the rules that they name.
A *reading* gives each column a use and each name a side. `columns` and `names` list the likely
ones. `rows`, `tricks` and `prose` read the cells by them, and `scoring` plays the deals and counts
the figures that differ. `readings` tries each, and asks unless one stands out.
"""
