"""`hexsight scenarios`."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

import click

from builder.cli.console import say, warn, written
from builder.cli.options import force_option, json_option, load_map, print_json
from builder.formats.exchange import Options
from builder.formats.files import save
from builder.model.scenario_choice import chosen_scenario, scenarios_of
from builder.scenarios.briefing import Briefing, brief, caption, headline, texts
from builder.scenarios.edits import add_scenario
from builder.scenarios.layout import laid_out
from builder.scenarios.regions import all_regions
from builder.scenarios.templates import Templates, load_templates, own_templates_folder

_WIDTH = 100
_FILE = click.Path(path_type=Path)


@click.command()
@click.argument("map_path", metavar="[MAP]", required=False, type=_FILE)
@click.option("--scenario", "choice", metavar="NAME", help="Describe only this one.")
@click.option("--add", "template", metavar="TEMPLATE", help="Lay a template out on the map.")
@click.option("--out", type=_FILE, help="Save the map there, with that scenario chosen.")
@force_option
@json_option
def command(
    map_path: Path | None,
    choice: str | None,
    template: str | None,
    out: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Describe a map's scenarios, or add one; with no map, list the templates."""
    if map_path is None:
        if choice or template or out:
            raise click.UsageError("Name a map, such as: hexsight scenarios MAP --add siege")
        _list_templates(as_json)
        return
    field = load_map(map_path, choice)
    if template:
        field.apply(add_scenario(field, laid_out(field, _templates().named(template))))
    notes = save(field, out, options=Options(force=force, backup=True)) if out else []
    chosen = chosen_scenario(field)
    shown = [s for s in scenarios_of(field) if s == chosen or not (choice or template)]
    briefings = [brief(regions) for regions in all_regions(field, shown)]
    if as_json:
        entries = [briefing.as_data() for briefing in briefings]
        print_json({"chosen": chosen and chosen.name, "scenarios": entries, "notes": notes})
        return
    pages = ["\n".join(_lines(briefing)) for briefing in briefings]
    say("\n\n".join(pages) or "No scenario. Add one with --add TEMPLATE.")
    if out:
        say(f"\n{written(out, notes)}")
    elif template:
        say("\nNothing was saved. Give --out FILE to keep it.")


def _templates() -> Templates:
    templates = load_templates()
    for mistake in templates.mistakes:
        warn(f"left out {mistake}")
    for notice in templates.notices:
        warn(notice)
    return templates


def _list_templates(as_json: bool) -> None:
    templates = _templates()
    if as_json:
        entries = [
            {"id": template.id, "name": template.scenario.name, "description": template.description}
            for template in templates.templates.values()
        ]
        print_json({"templates": entries, "mistakes": templates.mistakes})
        return
    for template in templates.templates.values():
        say(f"{template.id:<18} {template.description or template.scenario.name}")
    say(f"\nYour own templates go in {own_templates_folder()}")


def _lines(briefing: Briefing) -> Iterator[str]:
    regions, scenario = briefing.regions, briefing.regions.scenario
    yield f"{scenario.name}: {headline(scenario)}"
    sections = {heading: words.splitlines() for heading, words in texts(scenario).items()}
    sections["On the map"] = [
        f"{feature.name}: {caption(regions, feature, with_area=True)}."
        for feature in scenario.features
    ]
    sections["Met"] = [found.text for found in briefing.findings if found.met]
    sections["Not met"] = [found.text for found in briefing.findings if not found.met]
    sections["Adversary"] = [briefing.race.summary, *briefing.race.lines] if briefing.race else []
    for heading, paragraphs in sections.items():
        lines = (line for each in paragraphs for line in textwrap.wrap(each, _WIDTH - 17))
        for number, line in enumerate(lines):
            yield f"  {'' if number else heading:<15}{line}"
