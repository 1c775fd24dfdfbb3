"""What the table shows, as plain data: frames, shared rows, and the narration of a trick."""
