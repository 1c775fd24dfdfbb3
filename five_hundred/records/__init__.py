"""Deals, games and score sheets, as text that a person can read and type.

A game's record (`deals`) is read by `parse_record` and written by `write_record`. A score sheet
(`sheets`) is read by `spreadsheet`, with the parts in `sheet_reading`, and written by
`sheet_writing`. `links` puts rules or a deal in an address.
"""
