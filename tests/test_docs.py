"""The commands and examples in the manual run, and its links lead somewhere."""

import inspect
import re
import shlex
import shutil
import subprocess
import sys
import tomllib

import pytest

import builder
from builder.support.resources import shipped
from builder.window.actions.table import MENUS

ROOT = shipped("maps").parent
DOCS = ROOT / "docs"
MANUAL = sorted(DOCS.rglob("*.md"))
PAGES = [ROOT / "README.md", *MANUAL]
TEXTS = {page: page.read_text("utf-8") for page in PAGES}
COMMANDS = [
    line
    for text in TEXTS.values()
    for line in re.findall(r"^ *hexsight (\w.*)$", text.replace("\\\n", ""), re.MULTILINE)
]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def links(page):
    """The file and the anchor of each link and picture. Either may be empty."""
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", TEXTS[page])


def linked_from(page):
    return {(page.parent / name).resolve() for name, _ in links(page) if name}


def blocks(language):
    pattern = rf"^```{language}\n(.*?)^```"
    return [block for text in TEXTS.values() for block in re.findall(pattern, text, re.M | re.S)]


@pytest.fixture
def beside_the_maps(tmp_path, monkeypatch):
    shutil.copytree(shipped("maps"), tmp_path / "maps")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_runs(line, hexsight, beside_the_maps):
    status, _, errors = hexsight(*shlex.split(line, comments=True))
    assert status == 0, errors


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.split("\n")[0])
def test_a_python_example_runs(code, beside_the_maps):
    exec(code, {})


def test_the_example_map_opens(tmp_path):
    maps = [block for block in blocks("yaml") if block.startswith("format:")]
    assert maps
    for text in maps:
        (tmp_path / "map.yaml").write_text(text, "utf-8")
        assert builder.load(tmp_path / "map.yaml").pieces


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_to_files_and_headings(page):
    for name, anchor in links(page):
        target = (page.parent / name).resolve() if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)$", TEXTS[target], re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize("page", MANUAL, ids=name_of)
def test_a_page_needs_nothing_that_help_lacks(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", TEXTS[page], flags=re.S)
    assert not re.findall(r"</?[a-z][^>]*>", prose)
    assert all(DOCS in target.parents for target in linked_from(page))


def test_the_contents_list_every_page():
    assert set(MANUAL) - linked_from(DOCS / "README.md") == {DOCS / "README.md"}


def test_every_picture_is_shown_and_small():
    shown = set().union(*map(linked_from, PAGES))
    for picture in (DOCS / "images").iterdir():
        assert picture in shown
        assert picture.stat().st_size <= 150_000, picture.name


def test_the_menu_entries_that_are_named_exist():
    def paths(title, entries):
        for entry in filter(None, entries):
            is_menu = isinstance(entry, tuple)
            yield f"{title.replace('&', '')} > {(entry[0] if is_menu else entry.title).rstrip('…')}"
            if is_menu:
                yield from paths(*entry)

    real = {path for menu in MENUS for path in paths(*menu)}
    menus = {path.split(" > ")[0] for path in real}
    bold = re.findall(r"\*\*(\w+ > [^*]+)\*\*", " ".join(" ".join(TEXTS.values()).split()))
    named = {path.rstrip("…") for path in bold if path.split(" > ")[0] in menus}
    assert named
    assert named - real == set()


def test_every_public_name_is_documented_and_callable():
    for name in builder.__all__:
        assert f"`{name}" in TEXTS[DOCS / "reference" / "python-api.md"]
        assert callable(getattr(builder, name))
    assert "defender" in inspect.signature(builder.sight).parameters


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, builder; builder.load; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_architecture_page_agrees_with_the_layout():
    page, source = (ROOT / "docs" / "architecture.md").read_text("utf-8"), ROOT / "builder"
    table = page[page.index("| In `builder/`") :].partition("\n\n")[0]
    rows = dict(re.findall(r"(?m)^\| `(\w+)` \|.*\|(.*)\|$", table))
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
    layers = " | ".join(contracts["contracts"][0]["layers"]).split(" | ")
    assert list(rows) == layers[::-1]
    assert set(rows) == {each.parent.name for each in source.glob("*/__init__.py")}
    for package, names in rows.items():
        paths = [each.with_suffix("").as_posix() for each in (source / package).rglob("*")]
        for name in re.findall(r"`([a-z_/]+?)/?`", names.partition(". ")[0]):
            assert any(path.endswith(f"/{name}") for path in paths), f"{package}: {name}"
    tops = source, ROOT / "tools", ROOT / "tests"
    files = [each.as_posix() for top in tops for each in top.rglob("*.py")]
    for name in re.findall(r"`([a-z_/]+\.py)`", page):
        assert any(file.endswith(f"/{name}") for file in files), name
