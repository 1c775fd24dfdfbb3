"""The page Your games: how the learner is getting on, and the way to each game and deal."""

from functools import partial

from five_hundred.engine.words import counted
from five_hundred.progress.learner import Learner
from five_hundred.screens.actions import Opens
from five_hundred.screens.frame import Button, Frame, Link, Note, Row, Tile
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.game_screens import GameScreen
from five_hundred.table.history.game_words import day_played, day_words, game_result
from five_hundred.table.history.going_over import GoingOver
from five_hundred.table.history.kept_game import GameOutcome, KeptDeal, KeptGame
from five_hundred.table.history.trend import losses_panel
from five_hundred.teaching.course import IMPROVE, PLAY

TITLE = "Your games"
GAMES_A_PAGE = 3


class YourGames:
    """The figures and the list of games.

    While it is up, the coach goes over any new deals, one decision at a time.
    """

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.archive = Archive(learner.progress)
        # The place in the list of the first game on show.
        self.first_shown = 0
        self._going_over = GoingOver(self.archive)

    @property
    def bookmark(self) -> str:
        """How far down the list the learner has gone."""
        return str(self.first_shown or "")

    def return_to(self, bookmark: str) -> None:
        """Shows that part of the list."""
        self._show_from(int(bookmark))

    def frame(self) -> Frame:
        games = self.archive.games()
        if not games:
            note = Note("Nothing here yet.", ("Finish a deal in Play, and see how it went here.",))
            return Frame(TITLE, note=note, links=(Link(PLAY, "Play a game", main=True),))
        deals = self.archive.deals()
        losses = [self.archive.losses(deal) for deal in reversed(deals)]
        waiting = losses.count(None)
        # Another tab may have deleted the games that were on show.
        first = self.first_shown if self.first_shown < len(games) else 0
        tiles = tuple(map(self._game_tile, games[first : first + GAMES_A_PAGE]))
        buttons: tuple[Button, ...] = ()
        if len(games) > GAMES_A_PAGE:
            buttons = (
                Button("Newer", partial(self._show_from, first - GAMES_A_PAGE), enabled=first > 0),
                Button(
                    "Older",
                    partial(self._show_from, first + GAMES_A_PAGE),
                    enabled=first + GAMES_A_PAGE < len(games),
                ),
            )
        return Frame(
            TITLE,
            _facts(games, deals),
            (Row("choices", tiles),),
            buttons=buttons,
            count=f"Going over {counted(waiting, 'deal')}" if waiting else "",
            wait=1 if waiting else 0,
            panels=(losses_panel(losses),),
            links=(Link(IMPROVE, "Your level"),),
            then=self._go_over,
        )

    def _show_from(self, first: int) -> None:
        self.first_shown = max(0, first)

    def _go_over(self) -> None:
        if unjudged := self.archive.unjudged():
            self._going_over.step(unjudged[0])

    def _game_tile(self, game: KeptGame) -> Tile:
        day = day_words(day_played(game, self.archive.progress), year=False)
        opens = Opens(GameScreen, self.learner, self.archive, game)
        return Tile(
            f"{day}: {game_result(game)}", f"game {game.id}", starts_line=True, action=opens
        )


def _facts(games: list[KeptGame], deals: list[KeptDeal]) -> tuple[str, ...]:
    facts = []
    outcomes = [game.outcome for game in games if game.outcome is not GameOutcome.UNFINISHED]
    if outcomes:
        facts.append(f"Games won **{outcomes.count(GameOutcome.WON)} of {len(outcomes)}**")
    if drawn := outcomes.count(GameOutcome.DRAWN):
        facts.append(f"Drawn **{drawn}**")
    if own := [deal.made for deal in deals if deal.contractor == deal.seat]:
        facts.append(f"Your contracts made **{sum(own)} of {len(own)}**")
    return tuple(facts)
