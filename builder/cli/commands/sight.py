"""`hexsight sight`."""

from pathlib import Path

import click

from builder.cli.console import say
from builder.cli.options import (
    force_option,
    json_option,
    load_map,
    map_argument,
    print_json,
    scenario_option,
)
from builder.cli.position_options import (
    chosen_rules,
    from_option,
    position_notices,
    rules_option,
    to_option,
)
from builder.formats.meshes.sight_scene import sight_scene
from builder.formats.overwriting import write_output
from builder.publish import sight_text
from builder.rules.attack import sight_options
from builder.rules.position import take_position
from builder.support.errors import HexsightError
from builder.visibility.close_call import settled
from builder.visibility.figure_parts import SightOptions
from builder.visibility.occluder_scene import OccluderScene
from builder.visibility.verdict import Shot

_OUT = click.Path(path_type=Path)


@click.command()
@map_argument
@from_option
@to_option
@click.option("--any-part", is_flag=True, help="Clear sight for a card power: any part counts.")
@click.option("--without-canopies", is_flag=True, help="What if the canopies were not there?")
@click.option("--picture", type=_OUT, metavar="OUT.png", help="Draw the shot.")
@click.option("--scene", type=_OUT, metavar="OUT.glb", help="Write every triangle that counted.")
@click.option("--evidence", type=_OUT, metavar="OUT", help="Write the evidence sheet, PNG or PDF.")
@rules_option
@force_option
@json_option
@scenario_option
def command(
    map_path: Path,
    scenario_choice: str | None,
    attacker_text: str,
    defender_text: str,
    any_part: bool,
    without_canopies: bool,
    picture: Path | None,
    scene: Path | None,
    evidence: Path | None,
    rules_choice: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Settle a line of sight, and say how close the call is."""
    field = load_map(map_path, scenario_choice)
    rules = chosen_rules(field, rules_choice)
    attacker, defender = take_position(field, attacker_text, defender_text)
    impossible = position_notices(field)
    options = sight_options(rules, SightOptions(any_part=any_part, canopies=not without_canopies))
    shot = Shot(OccluderScene(field), attacker, defender, options)
    found, back = settled(shot), settled(shot.back())
    if scene:
        if scene.suffix.lower() != ".glb":
            raise HexsightError(f"cannot write {scene}: a scene's name ends in .glb.")
        write_output(scene, sight_scene(shot), force)
    if picture or evidence:
        from builder.publish.evidence import save_evidence, sight_picture
        from builder.publish.pictures import save_png

        if picture:
            save_png(sight_picture(shot, found), picture, force)
        if evidence:
            save_evidence(shot, rules, evidence, force=force)
    if as_json:
        extras = {"clear_other_way": back.clear, "rules": rules.id}
        print_json(
            sight_text.verdict_data(found) | impossible | extras | {"canopies": options.canopies}
        )
    else:
        say(f"{sight_text.headline(found)}: {sight_text.who_sees(shot, found)}")
        for line in sight_text.particulars(shot, found, back):
            say(f"  {line}")
