"""write.py PROGRAM TEMPLATE METAINFO MAN BASH ZSH FISH: writes the last four."""

import sys
from pathlib import Path
from xml.etree import ElementTree

from completion import bash, fish, zsh
from manual import man_page
from usage import read_usage


def main(program: Path, template: Path, metainfo: Path, *outputs: Path) -> None:
    usage = read_usage(program.absolute())
    release = next(ElementTree.parse(metainfo).iter("release")).attrib
    manual = man_page(usage, template.read_text("utf-8"), release["version"], release["date"])
    for output, text in zip(outputs, [manual, bash(usage), zsh(usage), fish(usage)], strict=True):
        output.write_text(text, "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
