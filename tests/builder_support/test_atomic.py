import errno
import os
import sys
import time
from pathlib import Path

import pytest

from builder.support.atomic import write_atomically, write_together
from builder.support.errors import HexsightError


@pytest.fixture
def old(tmp_path):
    (tmp_path / "map.yaml").write_bytes(b"old")
    return tmp_path / "map.yaml"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and permission bits")
def test_a_save_through_a_link_keeps_the_link_and_the_permissions(old, tmp_path):
    old.chmod(0o640)
    (tmp_path / "link").symlink_to(old)
    write_atomically(tmp_path / "link", b"new")
    assert old.read_bytes() == b"new"
    assert old.stat().st_mode & 0o777 == 0o640
    assert (tmp_path / "link").is_symlink()
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("code", "words"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")]
)
def test_a_failed_save_leaves_only_the_old_file(old, tmp_path, monkeypatch, code, words):
    def fail(descriptor):
        raise OSError(code, "")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(HexsightError, match=words):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [old]


def test_a_read_only_file_is_not_replaced(old):
    old.chmod(0o444)
    with pytest.raises(HexsightError, match="read-only"):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old"


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(HexsightError, match="folder does not exist"):
        write_atomically(tmp_path / "absent" / "map.yaml", b"new")


def held_open_on_windows(monkeypatch, tries):
    """Renaming is refused that many times."""
    refusals, rename = iter(range(tries)), Path.replace

    def replace(editable, target):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return rename(editable, target)

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    monkeypatch.setattr(Path, "replace", replace)


def test_a_save_waits_for_a_virus_scanner(old, monkeypatch):
    held_open_on_windows(monkeypatch, tries=2)
    write_atomically(old, b"new")
    assert old.read_bytes() == b"new"


def test_a_file_that_stays_open_elsewhere_is_not_called_read_only(old, tmp_path, monkeypatch):
    held_open_on_windows(monkeypatch, tries=1000)
    with pytest.raises(HexsightError, match="another program has it open"):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [old]


def test_files_that_belong_together_are_kept_if_any_cannot_be_written(tmp_path):
    model, texture, collider = (tmp_path / name for name in ("a.obj", "a.png", "b.obj"))
    model.write_bytes(b"older")
    texture.mkdir()
    with pytest.raises(HexsightError, match=r"a\.png: that is a folder"):
        write_together((path, b"newer") for path in (model, texture, collider))
    assert model.read_bytes() == b"older" and {*tmp_path.iterdir()} == {model, texture}
