"""Qt's own advice for a Wayland display that is absent is to reinstall the program."""

import sys

import pytest

from builder.support.errors import HexsightError
from builder.window.preflight import require_window

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="this is for Linux")


@pytest.fixture(autouse=True)
def only_wayland(monkeypatch, tmp_path):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-7")


@pytest.mark.parametrize(
    ("platform", "cause"), [("", "no display to open"), ("wayland", "no Wayland display at .*-7")]
)
def test_a_wayland_display_is_needed_and_is_enough(monkeypatch, tmp_path, platform, cause):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    with pytest.raises(HexsightError, match=cause):
        require_window()
    (tmp_path / "wayland-7").touch()
    require_window()
