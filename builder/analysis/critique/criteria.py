"""The rules of the critique, in the order in which they matter, with what to tell a player."""

from collections.abc import Callable
from dataclasses import dataclass

from builder.analysis.critique import fire, ground
from builder.analysis.critique.map_facts import MapFacts, Observation
from builder.support.wording import counted, percent


@dataclass(frozen=True)
class Criterion:
    id: str
    read: Callable[[MapFacts], Observation | None]
    title: str
    label: str  # of its measure
    than: str  # leads up to "9 of 10 published maps"
    why: str
    advice: str
    show: Callable[[float], str] = percent
    more_is_worse: bool = True
    needs_zones: bool = True
    needs_sight: bool = False
    same_cure: tuple[str, ...] = ()  # earlier rules; beside their warning this one is only a note


CRITERIA = (
    Criterion(
        "height-near-start",
        ground.height_near_start,
        "Height too near a start",
        "Climb to the top made in one turn",
        "The top is nearer to the starts than on",
        "An army that has height from the first turn has no reason to leave it, so both sides "
        "wait and whoever attacks is at a loss.",
        "Move the hill towards the middle, or lower it and raise ground that both sides must "
        "fight for.",
    ),
    Criterion(
        "ruling-peak",
        fire.ruling_peak,
        "A peak rules the map",
        "Seen from the best peak",
        "Its peak sees more than on",
        "Shooters up there get an extra die against everything, and nobody can hide from them.",
        "Stand a tree, a ruin or a tall stack beside the peak to blind one side of it, or build "
        "a second hill as high.",
        needs_zones=False,
        needs_sight=True,
    ),
    Criterion(
        "little-contested-ground",
        ground.little_contested_ground,
        "Little contested ground",
        "Contested ground",
        "Less is contested than on",
        "Each army settles on its own half, and there is nothing to race for.",
        "Widen the middle, or take away water and climbs there, so that both sides arrive at once.",
        more_is_worse=False,
    ),
    Criterion(
        "start-under-fire",
        fire.start_under_fire,
        "A start zone is under fire",
        "First-turn shots at each start space",
        "There are more such shots than on",
        "Whoever wins the first initiative can destroy figures that have not yet moved.",
        "Move the start zones further apart, or screen them with trees, ruins or a ridge.",
        show=lambda shots: f"{shots:.1f}",
        needs_sight=True,
    ),
    Criterion(
        "no-sight-blockers",
        fire.no_sight_blockers,
        "Nothing blocks sight",
        "Shots with a clear line",
        "Sight is more open than on",
        "With nowhere to hide, the army with the longest Range wins, and where a figure stands "
        "hardly matters.",
        "Put trees, ruins or stacks five or more levels high where the map is most exposed.",
        same_cure=("ruling-peak",),
        needs_zones=False,
        needs_sight=True,
    ),
    Criterion(
        "no-covered-approach",
        fire.no_covered_approach,
        "No covered way in for melee",
        "Exposure of the best way in",
        "The best way in is more exposed than on",
        "Figures that fight hand to hand are shot down before they arrive.",
        "Put a sight blocker or jungle every four or five spaces along the way across, so that "
        "each move can end in cover.",
        same_cure=("ruling-peak", "no-sight-blockers"),
        needs_sight=True,
    ),
    Criterion(
        "funnel",
        ground.funnel,
        "A funnel",
        "Narrowest crossing",
        "The way across is narrower than on",
        "One squad can plug the gap, and the game becomes a queue that only flyers skip.",
        "Open a second way across, well away from this one, or cut steps into the cliffs.",
        show=lambda width: counted(round(width), "space"),
        more_is_worse=False,
    ),
    Criterion(
        "glyph-near-one-side",
        ground.glyph_near_one_side,
        "A glyph is near one side",
        "Longest head start to a glyph",
        "The head start is longer than on",
        "One army gets its power for free and keeps it, so nobody fights for it.",
        "Move the glyph to where the sides arrive together, such as a flank halfway between them.",
        show=lambda cost: f"{cost:.0f} move",
    ),
    Criterion(
        "safe-glyph",
        fire.safe_glyph,
        "A glyph is safe to hold",
        "Threat to the safest glyph",
        "A glyph is safer than on",
        "Its holder has the power and height or shelter too, and is very hard to shift.",
        "Move the glyph to low, open ground, where holding it is a risk.",
        more_is_worse=False,
        needs_zones=False,
        needs_sight=True,
    ),
    Criterion(
        "ground-for-few",
        ground.ground_for_few,
        "Height that only some figures can use",
        "High ground only for flyers or one-hex figures",
        "More of the height is kept for a few than on",
        "Armies without flyers, or with two-hex figures, cannot answer an enemy who stands there.",
        "Add steps up to it, and make each top at least two spaces wide.",
        needs_zones=False,
    ),
    Criterion(
        "unused-ground",
        ground.unused_ground,
        "Parts that nobody needs",
        "Ground out of the way",
        "More ground is out of the way than on",
        "No figure has a reason to go there, so those tiles add only building time.",
        "Put a glyph or a hill there, or take the tiles away and use them in the middle.",
    ),
    Criterion(
        "large-footprint",
        ground.large_footprint,
        "A large footprint",
        "Table taken",
        "It takes more table than",
        "It leaves no room for cards and dice on an event's table, and armies take long to meet.",
        "Trim the edges, and stack those tiles in the middle for height.",
        show=lambda area: f"{area:.2f} m²",
        needs_zones=False,
    ),
)
