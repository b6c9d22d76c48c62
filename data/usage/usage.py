"""Reads what a program takes from its --help, the one place where that is written."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

OPTION = re.compile(r"^  (?:-(\w), )?--([\w-]+)(?:=(\S+))? +(.+)$", re.M)
COMMAND = re.compile(r"^  ([a-z]+) +(.+)$", re.M)

# What --help calls a value that is not a file.
FOLDERS = {"FOLDER"}
WORDS = {"ADDRESS", "CODE", "DISPLAY", "GAME", "KIND", "N", "SECONDS", "TEXT"}


@dataclass
class Value:
    name: str

    @property
    def choices(self) -> list[str]:
        return self.name.split("|") if "|" in self.name else []

    @property
    def is_folder(self) -> bool:
        return self.name in FOLDERS

    @property
    def is_file(self) -> bool:
        return not (self.choices or self.is_folder or self.name in WORDS)


@dataclass
class Option:
    letter: str
    name: str
    value: Value | None
    summary: str

    @property
    def spellings(self) -> list[str]:
        return [f"-{self.letter}"] * bool(self.letter) + [f"--{self.name}"]


@dataclass
class Usage:
    """Of a program, or of one of its commands."""

    name: str
    arguments: str
    summary: str
    options: list[Option]
    commands: list["Usage"]

    @property
    def operand(self) -> Value:
        """The first argument that is not an option."""
        return Value(self.arguments.split()[1].strip("[]…"))


def ask(program: Path, *arguments: str) -> str:
    return subprocess.check_output(["env", "LC_ALL=C.UTF-8", "LANGUAGE=", program, *arguments],
                                   encoding="utf-8")


def read_usage(program: Path, *command: str) -> Usage:
    text = ask(program, *command, "--help")
    synopsis, summary = text.split("\n\n")[:2]
    commands = text.partition("\nCommands:\n")[2].partition("\n\n")[0]
    return Usage(
        name=command[0] if command else program.name,
        arguments=synopsis[synopsis.index("[OPTION"):],
        summary=summary,
        options=[Option(letter, name, Value(value) if value else None, purpose)
                 for letter, name, value, purpose in OPTION.findall(text)],
        commands=[read_usage(program, name) for name, _ in COMMAND.findall(commands)])
