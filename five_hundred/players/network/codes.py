"""The numbers that stand for things here. Seats count clockwise from 0, in the table's order."""

MOST_SEATS = 6
NOBODY = -1
# The place, after the seats, of the cards that are face down.
ASIDE = MOST_SEATS

# The phases, in the order of the engine's `Phase`.
AUCTION, DISCARD, PARTNER, JOKER, PLAY, OVER = range(6)

# The four suits are 0 to 3. A joker without trumps has none.
NO_SUIT = 4
# What is bid is a suit or one of these.
NO_TRUMPS, MISERE, OPEN_MISERE, GRAND_NULLO = range(4, 8)
# The cards' order is a trump suit, NO_TRUMPS, or this plus the suit that the joker was given.
JOKER_GIVEN = 5

# An action below 64 is a card, by its place in the pack: played, discarded or called for.
UNKNOWN_CARD = 63
# Plus the suit called, and 4 more for the coloured joker.
LEAD_JOKER = 64
# Plus the suit.
NAME_JOKER = 72
# A pass, playing alone, or giving the joker no suit.
DECLINE = 76
# Plus the bid's place on the ladder.
BID = 80

# In training, added to an action that spends a card when a lower one would lose as well.
WASTEFUL = 128

# Each stage of a deal has its own layers.
CALLING, WINNING_TRICKS, LOSING_TRICKS = range(3)

# An input is a byte, of which this much is a plain yes.
YES = 8
INPUTS = 720
# What only the critic sees, in training. It follows the inputs.
HIDDEN_INPUTS = 224
OUTPUTS_A_SUIT = 33
# The output for playing alone, or for giving the joker no suit.
DECLINING = 4 * OUTPUTS_A_SUIT
OUTPUTS = 4 * OUTPUTS_A_SUIT + 5
CALL_OUTPUTS = 29
# A hidden unit gives 0 to 6 in tenths. A score is in 256ths, and is the log of a choice's odds.
BRIGHTEST, ONE_HIDDEN, ONE_SCORE = 60, 10, 256
# A unit's scale and bias are in this many binary places.
PLACES = 24
