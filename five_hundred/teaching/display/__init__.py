"""What the table shows, as plain data: frames, and the rows that many of them share."""
