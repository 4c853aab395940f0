"""Playing, playtesting and replaying."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from builder.api.arguments import flag, map_of, path_of, rules_of
from builder.model.battlefield import Battlefield
from builder.support.text import excerpt
from builder.support.values import instance, several, whole


def play(
    path: Path | str,
    armies: Sequence[str] = (),
    *,
    rules: str | None = None,
    scenario: str | None = None,
    seed: int | None = None,
) -> None:
    """Open the window on a new game on that map, or on that saved game. Returns when it closes.

    Each army is a list of cards, or the path of one. With none, the window asks for them.
    """
    from builder.window.launch import open_game

    open_game(
        Path(path_of(path)),
        [path_of(army, "an army") for army in several(armies, "armies")],
        None if rules is None else path_of(rules, "rules"),
        None if scenario is None else instance(scenario, str, "scenario"),
        None if seed is None else whole(seed, "seed"),
    )


def playtest(
    field: Battlefield,
    armies: Sequence[str] = (),
    *,
    games: int = 400,
    seed: int = 0,
    keep_games: Path | str | None = None,
    against: Battlefield | None = None,
    rules: str | None = None,
    force: bool = False,
) -> dict[str, Any]:
    """Have bots play the map, on all cores. As `hexsight playtest --json` prints it.

    Each army is a list of cards, or the path of one. With none, the ready armies play.
    `against` is an earlier version of the map, to play on the same seeds.
    """
    from builder.bots.playtesting.run import Playtest
    from builder.bots.playtesting.schedule import MAX_ARMIES, PlaytestRequest
    from builder.bots.playtesting.tally import tally_of
    from builder.editor.playing.ready_game import army_from
    from builder.publish.kept_games import GameKeeper
    from builder.publish.playtest_data import playtest_data

    texts = [path_of(army, "an army") for army in several(armies, "armies")]
    whole(len(texts), "the number of armies", 0, MAX_ARMIES)
    games, seed = whole(games, "games"), whole(seed, "seed")

    def prepared(each: Battlefield) -> Playtest:
        lists = tuple(army_from(text, each.cards, n) for n, text in enumerate(texts, 1))
        chosen = rules_of(each, rules)
        return Playtest(each, PlaytestRequest(lists, games, seed, None, chosen, against is None))

    test, other = prepared(map_of(field)), None if against is None else prepared(map_of(against))
    folder = None if keep_games is None else Path(path_of(keep_games, "keep_games"))
    summarise = GameKeeper.of(test.schedule, folder, flag(force, "force")) if folder else tally_of
    return playtest_data(test.run(summarise=summarise), other.run() if other else None)


def replay(path: Path | str) -> dict[str, Any]:
    """Play a saved game again, checking each action. As `hexsight replay --json` prints it."""
    from builder.formats.native.game_file import load_game
    from builder.publish.game_summary import game_summary, replay_notes

    game = load_game(source := path_of(path), checks=True)
    for note in replay_notes(game):
        warnings.warn(f"{excerpt(source, 200)}: {note}", stacklevel=2)
    return game_summary(game)
