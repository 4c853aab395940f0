import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from builder.cli.main import main
from tests.support.programs import require

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder beside the checkout with other people's maps, which we may not ship."""
    require((SHARED / "maps").is_dir(), "the real maps are absent")
    return SHARED


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the user's own settings and autosaves."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HEXSIGHT_HOME", str(folder))
    return folder


@pytest.fixture
def hexsight(capsys):
    """Runs a command in this process and returns its status, output and error output."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return stopped.value.code, printed.out, printed.err

    return run


@pytest.fixture
def pages(tmp_path):
    """The words on each page of a PDF, as an independent reader finds them."""
    require(shutil.which("pdftotext"), "pdftotext is not installed")

    def read(data):
        (tmp_path / "read.pdf").write_bytes(data)
        command = ["pdftotext", "-enc", "UTF-8", "-raw", tmp_path / "read.pdf", "-"]
        printed = subprocess.run(command, capture_output=True, check=True)
        assert not printed.stderr
        return [" ".join(page.split()) for page in printed.stdout.decode().split("\f")[:-1]]

    return read
