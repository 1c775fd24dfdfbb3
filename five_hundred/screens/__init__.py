"""What any activity is drawn with: a `Frame` of tiles and buttons, and the stack of screens.

Start with frame.py, and then stack.py. seating.py puts a deal on the felt.
"""
