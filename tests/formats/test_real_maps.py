import pytest

from builder.formats import files
from builder.model.catalogue import Role

# Its three fortress walls stand directly on land, so each gains the base that it implies.
IMPLIED_BASES = {"hexoscape/Everything_Bagel_2025-02-09.json": 3}


def test_every_real_map_gives_its_known_figures(real_maps):
    assert len(real_maps) > 50
    for name, (field, facts) in real_maps.items():
        pieces = field.pieces
        records = len(pieces) + len(field.figures) - IMPLIED_BASES.get(name, 0)
        cells = sum(len(piece.hexes) for piece in pieces if piece.spec.is_tile)
        plants = [[*piece.at, piece.level] for piece in pieces if piece.spec.role is Role.JUNGLE]
        expected = facts["records"], facts["tile_cells"], facts["jungle_pieces"]
        assert (records, cells, len(plants)) == expected, name
        assert all(place in plants for place in facts["jungle_faces_broken"]), name
        assert not [piece for piece in pieces if "unknown" in piece.kind], name


@pytest.mark.parametrize("suffix", [".yaml", ".hsc", ".json"])
def test_a_round_trip_keeps_every_real_map(real_maps, reopened, layout, suffix):
    for name, (field, _) in real_maps.items():
        again, _ = reopened(field, suffix)
        assert layout(again) == layout(field), name
        for detail in ("name", "author", "players", "notes"):
            assert getattr(again.details, detail) == getattr(field.details, detail), name
        if suffix != ".json":
            assert sorted(map(repr, again.figures)) == sorted(map(repr, field.figures)), name


def test_one_battlefield_reads_the_same_from_both_programs(real_maps):
    def solids(name):
        field = real_maps[name][0]
        q, r = min(field.hexes)
        moved = [piece.moved((-q, -r)) for piece in field.pieces if piece.spec.is_solid]
        return sorted((piece.kind, piece.level, sorted(piece.hexes)) for piece in moved)

    assert solids("virtualscape/steam-alley.hsc") == solids("hexoscape/SteamAlley.json")


def test_figures_get_their_cards_by_english_or_french_name(shared):
    field = files.load(shared / "maps/virtualscape/the-west-barbican-of-idona-castle.hsc")
    cards = {figure.name: figure.card for figure in field.figures}
    assert cards["MIMRING"] == "mimring"
    assert cards["RAELIN LA GUERRIERE KYRIE"] == "raelin-the-kyrie-warrior-rotv"
    assert cards["MARCHEMORT 9000"] == "deathwalker-9000"
