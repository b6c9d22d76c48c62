"""Fills in the template of a man page."""

import re

from usage import Option, Usage


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-")
    text = re.sub(r"[^ -~]", lambda found: rf"\[u{ord(found[0]):04X}]", text.replace("…", "..."))
    return rf"\&{text}" if text.startswith((".", "'")) else text


def describe_option(option: Option) -> str:
    names = ", ".join(rf"\fB{escape(each)}\fR" for each in option.spellings)
    value = rf"=\fI{escape(option.value.name)}\fR" if option.value else ""
    return f".TP\n{names}{value}\n{escape(option.summary)}"


def describe_command(command: Usage) -> str:
    return "\n".join([
        f'.SS "{command.name} {escape(command.arguments)}"', escape(command.summary) + ".",
        *(describe_option(option) for option in command.options if option.name != "help")])


def man_page(usage: Usage, template: str, version: str, date: str) -> str:
    command = "COMMAND " if usage.commands else ""
    parts = {
        "TITLE": f'.TH {usage.name.upper()} 1 {date} "Hopwright {version}"',
        "SYNOPSIS": f".B {escape(usage.name)}\n{command}{escape(usage.arguments)}",
        "OPTIONS": "\n".join(map(describe_option, usage.options)),
        "COMMANDS": "\n".join(map(describe_command, usage.commands)),
    }
    return re.sub(r"@([A-Z]+)@", lambda found: parts[found[1]], template)
