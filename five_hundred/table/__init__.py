"""Whole deals and games against the computer. Only the pages that play load this.

Start at full_game.py, which is Play, or first_deal.py. Both build on base_table.py.
"""
