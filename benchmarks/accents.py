"""How often a short sheet with accents is garbled or refused: python -m benchmarks.accents"""

from random import Random

from five_hundred.records.files import RecordError, decoded

SHEETS = 400
NAMES = (
    "Zoë José René Chloé Renée André Björn Søren Åsa Jürgen François Inès Noël Seán Siobhán Niño "
    "João Émile Éva Ólafur Mária Günter Anaïs Hélène Jérôme O’Neil Ann Bob Cy Di Íde Øyvind Özlem "
    "Raúl Ángel Agnès"
)
HEADINGS = ("bidder,bid,tricks", "Who,Call,Tricks won", "Team,Contract,Made")
BIDS = ("7H", "6 spades", "8NT", "misère", "6D", "7 clubs", "misere")


def accented_sheet(random: Random) -> str:
    while True:
        sides = random.sample(NAMES.split(), 2)
        if random.random() < 0.3:
            sides[0] += f" & {random.choice(NAMES.split())}"
        separator, rows = random.choice(",;\t"), [random.choice(HEADINGS)]
        for _ in range(random.randint(1, 10)):
            rows.append(f"{random.choice(sides)},{random.choice(BIDS)},{random.randint(0, 10)}")
        text = "\n".join([*rows, ""]).replace(",", separator)
        if not text.isascii():
            return text


def main() -> None:
    random = Random(1)
    sheets = [accented_sheet(random) for _ in range(SHEETS)]
    print(f"Of {SHEETS} sheets     garbled  refused")
    for encoding in ("cp1252", "mac-roman", "utf-8", "utf-16", "utf-16-le"):
        for name, line_end in (("CRLF", "\r\n"), ("LF", "\n"), ("CR", "\r")):
            garbled = refused = 0
            for text in sheets:
                try:
                    garbled += decoded(text.replace("\n", line_end).encode(encoding)) != text
                except RecordError:
                    refused += 1
            print(f"{encoding:10} {name:4} {garbled:9} {refused:8}")


if __name__ == "__main__":
    main()
