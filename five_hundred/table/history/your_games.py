"""The page Your games: how the learner is getting on, and the way to each game and deal."""

from collections.abc import Mapping

from five_hundred.engine.rules import Rules
from five_hundred.engine.words import counted
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import (
    BACK,
    GO,
    Activity,
    Button,
    Download,
    Frame,
    Link,
    Note,
    Row,
    Tile,
    rules_in_use,
)
from five_hundred.table.dialog import Confirmation
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.game_screens import (
    ANALYSE,
    DEAL,
    DELETE,
    LOOK_BACK,
    DealScreen,
    GameScreen,
)
from five_hundred.table.history.game_words import day_played, day_words, game_result
from five_hundred.table.history.going_over import GoingOver
from five_hundred.table.history.kept_game import GameOutcome, KeptGame
from five_hundred.table.history.trend import Run, contracts_panel, losses_panel
from five_hundred.teaching.course import PLAY

TITLE = "Your games"
GAMES_A_PAGE = 3
OLDER = "older"
NEWER = "newer"
# Starts the key of a game, which ends with its id.
GAME = "game "


class YourGames:
    """The figures and the list of games, under any `screens` that have been opened from them.

    While the list is up, the coach goes over any new deals, one decision for each `GO`.
    """

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.archive = Archive(learner.progress)
        self.screens: list[Activity] = []
        # The place in the list of the first game on show.
        self.first_shown = 0
        self._going_over: GoingOver | None = None

    @property
    def rules_in_use(self) -> Rules | None:
        """Those of the game that has been opened, which is the lowest of the screens."""
        return rules_in_use(self.screens[0]) if self.screens else None

    def frame(self) -> Frame:
        if self.screens:
            return self.screens[-1].frame()
        games = self.archive.games()
        if not games:
            note = Note("Nothing here yet.", ("Finish a deal in Play, and see how it went here.",))
            return Frame(TITLE, note=note, links=(Link(PLAY, "Play a game", main=True),))
        deals = [(deal, self.archive.losses(deal)) for deal in reversed(self.archive.deals())]
        waiting = sum(losses is None for _, losses in deals)
        # Another tab may have deleted the games that were on show.
        first = self.first_shown if self.first_shown < len(games) else 0
        tiles = tuple(map(self._game_tile, games[first : first + GAMES_A_PAGE]))
        buttons: tuple[Button, ...] = ()
        if len(games) > GAMES_A_PAGE:
            buttons = (
                Button(NEWER, "Newer", enabled=first > 0),
                Button(OLDER, "Older", enabled=first + GAMES_A_PAGE < len(games)),
            )
        return Frame(
            TITLE,
            _facts(games, Run(deals)),
            (Row("choices", tiles),),
            buttons=buttons,
            count=f"Going over {counted(waiting, 'deal')}" if waiting else "",
            wait=1 if waiting else 0,
            panels=tuple(filter(None, (losses_panel(deals), contracts_panel(deals)))),
        )

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        if not self.screens:
            self._press_in_list(key)
            return None
        screen = self.screens[-1]
        if key == BACK:
            self.screens.pop()
        elif isinstance(screen, GameScreen) and key.startswith(DEAL):
            deal = screen.game.deals[int(key.removeprefix(DEAL)) - 1]
            self.screens.append(DealScreen(self.archive, deal))
        elif isinstance(screen, GameScreen) and key == DELETE:
            self._ask_to_delete(screen.game)
        elif isinstance(screen, DealScreen) and key in (LOOK_BACK, ANALYSE):
            self.screens.append(screen.study(key))
        else:
            return screen.press(key, typed)
        return None

    def _press_in_list(self, key: str) -> None:
        games = self.archive.games()
        if key == GO:
            self._go_over()
        elif key == OLDER:
            first = self.first_shown if self.first_shown < len(games) else 0
            self.first_shown = first + GAMES_A_PAGE
        elif key == NEWER:
            self.first_shown = max(0, self.first_shown - GAMES_A_PAGE)
        elif game := next((game for game in games if GAME + game.id == key), None):
            self.screens.append(GameScreen(self.learner, self.archive, game))

    def _go_over(self) -> None:
        if not self._going_over or self._going_over.done:
            unjudged = self.archive.unjudged()
            self._going_over = GoingOver(self.archive, unjudged[0]) if unjudged else None
        if self._going_over:
            self._going_over.step()

    def _ask_to_delete(self, game: KeptGame) -> None:
        def delete() -> None:
            self.archive.delete(game)
            self.screens.clear()
            self._going_over = None

        def leave_it() -> None:
            self.screens.pop()

        question = "Delete this game? Its deals will no longer count."
        self.screens.append(Confirmation(question, "Yes, delete it", delete, leave_it))

    def _game_tile(self, game: KeptGame) -> Tile:
        day = day_words(day_played(game, self.archive.progress), year=False)
        return Tile(f"{day}: {game_result(game)}", GAME + game.id, starts_line=True)


def _facts(games: list[KeptGame], every_deal: Run) -> tuple[str, ...]:
    facts = []
    outcomes = [game.outcome for game in games if game.outcome is not GameOutcome.UNFINISHED]
    if outcomes:
        facts.append(f"Games won **{outcomes.count(GameOutcome.WON)} of {len(outcomes)}**")
    if drawn := outcomes.count(GameOutcome.DRAWN):
        facts.append(f"Drawn **{drawn}**")
    if made := every_deal.contracts_made():
        facts.append(f"Your contracts made **{made}**")
    return tuple(facts)
