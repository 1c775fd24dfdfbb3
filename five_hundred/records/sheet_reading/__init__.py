"""The steps of reading a score sheet, which `records.spreadsheet.load_sheet` takes in turn.

`table` finds the rows and their `headings`, in CSV or a `workbook`. `entries` makes a deal of each
row, from its `bidders`, `calls` and `tricks`. `totals` checks the sheet's own sums. `side_columns`
and `side_names` tell which side a heading or a name means. `side_bids` finds the bidder and the
bid where each side has a column of bids, and `levels` finds a bid's number apart from its suit.
`uncounted` stands in for `tricks` where the rules let a sheet do without them.
"""
