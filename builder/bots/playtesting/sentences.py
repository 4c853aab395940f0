"""A playtest's findings in words. None calls a difference that its interval does not support."""

from typing import NamedTuple

from builder.bots.playtesting.report import Holding, PlaytestReport, zone_changes
from builder.bots.playtesting.shares import ShareChange, WinShare
from builder.model.grid import SpaceId, hex_name
from builder.support.wording import counted, series

BOTS = "These games were played by bots. People plan further ahead, and may find what bots miss."
_ENDINGS = {
    "destruction": "with an army destroyed",
    "rounds": "at the round limit",
    "quiet": "in a stand-off",
}


class PlaytestFinding(NamedTuple):
    topic: str  # zones, initiative, length, styles, landmark or unused
    text: str
    is_warning: bool = False
    spaces: tuple[SpaceId, ...] = ()


def share_text(share: WinShare) -> str:
    """Such as `58% (53 to 63)`."""
    if not share.games:
        return "no games"
    return f"{share.share:.0%} ({100 * share.low:.0f} to {100 * share.high:.0f})"


def heading(report: PlaytestReport) -> str:
    schedule = report.schedule
    games = counted(report.games, "game")
    if not report.is_complete:
        games = f"{report.games:,} of {counted(schedule.games, 'game')}"
    scenario = f" of {schedule.scenario.name}" if schedule.scenario else ""
    return f"{games}{scenario} between bots, seed {schedule.request.seed}"


def findings(report: PlaytestReport) -> list[PlaytestFinding]:
    if not report.games:
        return []
    found = [_zones(report), _initiative(report), _length(report), _styles(report)]
    found += [_landmark(report, holding) for holding in report.holdings]
    return [each for each in (*found, _unused(report)) if each]


def caveats(report: PlaytestReport) -> list[str]:
    """To be shown wherever its figures are."""
    idle = series(report.not_applied)
    return [
        BOTS,
        f"Not applied: {idle}." if idle else "Every power of these armies was applied.",
        "A draw counts as half a win, and brackets hold the 95% interval.",
        *report.schedule.notes,
    ]


def comparison(before: PlaytestReport, after: PlaytestReport) -> list[str]:
    """Of two versions of a map, played with one request."""
    if not (changes := zone_changes(before, after)):
        return ["The two versions have no games from the same start zone to compare."]
    verdicts = {1: "It does better now.", -1: "It does worse now.", 0: "That may be chance."}
    lines = [f"{each.name} {_moved(each)}. {verdicts[each.sign]}" for each in changes]
    rounds = f"{before.mean_rounds:.1f} rounds before and {after.mean_rounds:.1f} now"
    unused = f"{len(before.unused):,} before and {len(after.unused):,} now"
    return [*lines, f"Games lasted {rounds}.", f"Spaces never used: {unused}."]


def _moved(change: ShareChange) -> str:
    return f"went from {change.before:.0%} to {change.after:.0%}: {_points(change)}"


def _points(change: ShareChange) -> str:
    step, low, high = (
        round(100 * n) for n in (change.after - change.before, change.low, change.high)
    )
    return f"{step:+} points ({low:+} to {high:+})"


def _zones(report: PlaytestReport) -> PlaytestFinding:
    if report.schedule.is_allied:
        return PlaytestFinding("zones", f"The players won {share_text(report.zones[0])}.")
    if not (uneven := report.uneven_zones):
        best = max(report.zones, key=lambda zone: zone.share)
        text = f"No start zone is shown to be better. The best, {best.name}, won {share_text(best)}"
        return PlaytestFinding("zones", f"{text}, and {report.even:.0%} is even.")
    if len(report.zones) == 2:
        uneven = [max(uneven, key=lambda zone: zone.share)]
    verdicts = (
        f"{zone.name} is {'favoured' if zone.share > report.even else 'at a disadvantage'}:"
        f" it won {share_text(zone)}, and {report.even:.0%} is even."
        for zone in uneven
    )
    return PlaytestFinding("zones", " ".join(verdicts), is_warning=True)


def _initiative(report: PlaytestReport) -> PlaytestFinding | None:
    first = report.initiative
    if report.schedule.is_allied or not first.games:
        return None
    verdicts = {1: "Going first helps.", -1: "Going first hurts.", 0: "That may be chance."}
    text = f"The side with the first initiative won {share_text(first)}."
    return PlaytestFinding("initiative", f"{text} {verdicts[first.against(report.even)]}")


def _length(report: PlaytestReport) -> PlaytestFinding:
    rounds = [game.rounds for game in report.played]
    endings = dict.fromkeys([*_ENDINGS.values(), "by the scenario's goal"], 0)
    for reason, count in report.endings.items():
        endings[_ENDINGS.get(reason, "by the scenario's goal")] += count
    ended = series(f"{count:,} ended {how}" for how, count in endings.items() if count)
    draws = counted(report.draws, "was a draw", "were draws") if report.draws else "None was a draw"
    return PlaytestFinding(
        "length",
        f"Games lasted {report.mean_rounds:.1f} rounds on average, from {min(rounds)} to"
        f" {max(rounds)}. Of these, {ended}. {draws}.",
    )


def _styles(report: PlaytestReport) -> PlaytestFinding | None:
    if not report.styles or report.schedule.is_allied:
        return None
    if not report.favours:
        text = "The armies have not played on flat ground, so their shares show their own strength"
        return PlaytestFinding("styles", f"{text} as much as what the map favours.")
    verdicts = [
        f"The map {'favours' if each.sign > 0 else 'hinders'} {each.name} armies: they won"
        f" {each.after:.0%} here and {each.before:.0%} on flat ground, {_points(each)}."
        for each in report.favours
        if each.sign
    ] or ["The map is not shown to favour melee, ranged, flying or mixed armies."]
    basis = (
        f"This rests on {counted(len(report.on_flat_ground), 'more game')} by the same ready armies"
        " on flat, bare ground of the same outline, with no scenario."
    )
    return PlaytestFinding("styles", " ".join([*verdicts, basis]))


def _landmark(report: PlaytestReport, holding: Holding) -> PlaytestFinding:
    name, holder = f"{holding.name} at {hex_name(holding.space[0])}", holding.holder
    held = series(f"{side} in {count:,}" for side, count in holding.games_by_side.items() if count)
    if not held:
        text = f"{name}: no side held it in the first half of a game."
        return PlaytestFinding("landmark", text, spaces=(holding.space,))
    text = f"{name}: held by {held} of {counted(report.games, 'game')}."
    if not report.schedule.is_allied:
        # With many glyphs and peaks, one would pass a plain 95% test by chance.
        sign = holder.against(report.even, len(report.holdings))
        verdict = {1: " Holding it goes with winning.", -1: " Holding it goes with losing.", 0: ""}
        text += f" The holder won {share_text(holder)}.{verdict[sign]}"
    return PlaytestFinding("landmark", text, spaces=(holding.space,))


def _unused(report: PlaytestReport) -> PlaytestFinding:
    unused, total = report.unused, int(report.board.is_open.sum())
    text = f"{len(unused):,} of {counted(total, 'space')} went unused."
    return PlaytestFinding("unused", text if unused else "Every space was used.", False, (*unused,))
