"""Fixtures for reading a build guide."""

import pytest

from builder.scene import still
from builder.support.errors import HexsightError


@pytest.fixture
def without_3d(monkeypatch):
    def refuse(*arguments, **options):
        raise HexsightError("no way to draw")

    monkeypatch.setattr(still, "picture", refuse)
