"""Every later version must open this sample of kept games, and deal the same cards on its date."""

import json
from datetime import date
from pathlib import Path

from five_hundred.records.parse_record import read_record
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.table.history import daily
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.own_mistakes import due_mistakes
from five_hundred.table.history.your_games import YourGames
from tests.table.past_games import someone
from tests.table.playing import todays_deal
from tools.sitting import Sitting

SAMPLE = Path(__file__).parent / "v2" / "games.json"


def loaded():
    learner = someone()
    assert load_copy(learner.progress, read_copy(SAMPLE.read_bytes())).clashes == []
    return learner


def test_kept_games_open_whole():
    learner = loaded()
    frame = Sitting(YourGames(learner)).frame()
    assert frame.facts == ("Games won **1 of 1**", "Your contracts made **3 of 3**")
    assert [row[1] for row in frame.panels[0].table[1:]] == ["480", "250", "–", "–", "365"]
    (game,) = Archive(learner.progress).kept()
    assert read_record(game.whole_record()).game.totals == {"NS": 750, "EW": 0}
    written = json.loads(write_copy(learner.progress))
    assert written == json.loads(SAMPLE.read_bytes()) | {"version": 3, "name": ""}


def test_a_mistake_that_was_put_right_stays_so():
    learner = loaded()
    learner.progress.clock.now += 86_400
    (mistake,) = due_mistakes(Archive(learner.progress))
    assert str(mistake.deal.replayed().actions[mistake.turn]) == "7H"


def test_a_date_keeps_its_cards():
    assert todays_deal(loaded()).game.record.last.start == daily.deal_of(date(2027, 2, 3))
