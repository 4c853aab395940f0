"""How strict the critique is with the published maps that set its thresholds."""

from benchmarks.measuring import real_map, report
from builder.analysis.critique.judging import critique_of
from builder.analysis.landmarks import start_zones
from builder.analysis.race import DEFAULT_CARD
from builder.analysis.sightlines import all_pairs
from builder.rules.rule_sets import rule_set_for
from tools.measure_maps import published_boards


def main() -> None:
    folder = real_map("virtualscape/avorice-stand.hsc").parents[1]
    every, duels = [], []
    for _, board in published_boards([folder, folder.with_name("official-maps")]):
        rules = rule_set_for(board.field)
        sight = all_pairs(board, board.field.card(DEFAULT_CARD), rules)
        warnings = len(critique_of(board, rules, sight).warnings)
        every.append(warnings)
        if len(start_zones(board)) == 2:
            duels.append(warnings)
    for title, counts in (("published maps", every), ("with two start zones", duels)):
        content = sum(count <= 1 for count in counts)
        report(f"Of {len(counts)} {title}, those with at most one warning", content, "")


if __name__ == "__main__":
    main()
