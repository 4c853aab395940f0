"""Gathers the licences of everything in the packaged app into one folder."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tools.packaging.contents import ROOT, libraries

_IS_LICENCE = re.compile(r"(^|/)(licen[cs]es/|(licen[cs]e|copying|notice)[^/]*$)", re.IGNORECASE)


def write(folder: Path, system_libraries: Iterable[Path] = ()) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(Path(__file__).with_name("licences"), folder)
    shutil.copy(ROOT / "LICENSE", folder / "Hexsight.txt")
    shutil.copy(ROOT / "assets" / "fonts" / "LICENSE.txt", folder / "DejaVu.txt")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))  # the second on Windows
    python = next(path for home in homes for path in home.glob("LICENSE.txt"))
    shutil.copy(python, folder / "Python.txt")

    lines = [f"Python {sys.version.split()[0]}"]
    for name, library in (
        libraries() | {"pyinstaller": metadata.distribution("pyinstaller")}
    ).items():
        lines.append(f"{library.name} {library.version}")
        for file in library.files or []:
            if _IS_LICENCE.search(file.as_posix()) and file.suffix not in (".py", ".pyc"):
                target = folder.joinpath(name, *file.parts[1:])
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(str(file.locate()), target)
    for path in system_libraries:
        if notice := _debian_notice(path):
            shutil.copy(notice, folder / f"{notice.parent.name}.txt")
        elif not path.name.startswith("libpython"):
            print(f"Add the licence of {path} before you pass this app on.", file=sys.stderr)
    with (folder / "README.txt").open("a", encoding="utf-8") as readme:
        readme.writelines(f"    {line}\n" for line in lines)


def _debian_notice(library: Path) -> Path | None:
    if not shutil.which("dpkg-query"):
        return None
    # Debian lists some libraries under /lib and others under /usr/lib.
    pattern = f"*/{library.parent.name}/{library.name}"
    owner = subprocess.run(["dpkg-query", "-S", pattern], capture_output=True, text=True).stdout
    notice = Path("/usr/share/doc", owner.partition(":")[0], "copyright")
    return notice if notice.is_file() else None
