"""Whole deals and games against the computer. Only the pages that play load this.

Start at table.py. play.py, lesson_deals.py and history/todays_deal.py are setups for it.
"""
