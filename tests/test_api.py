import pytest

import builder


@pytest.mark.parametrize("size", [(0, 0), (640, -1), (100_000, 400)])
def test_render_refuses_an_impossible_size(tmp_path, size):
    with pytest.raises(builder.HexsightError, match="16 to 8,000 pixels"):
        builder.render(builder.Battlefield(), tmp_path / "map.png", size)


def test_load_names_the_file_that_lacks_a_scenario(tmp_path):
    (tmp_path / "map.yaml").write_text("format: 1")
    with pytest.raises(builder.HexsightError, match=r"map\.yaml: there is no scenario 'siege'"):
        builder.load(tmp_path / "map.yaml", scenario="siege")
