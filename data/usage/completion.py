"""Writes completion for bash, zsh and fish."""

import re
from shlex import quote
from textwrap import indent

from usage import Option, Usage, Value


def cases(subject: str, branches: list[tuple[str, str]]) -> str:
    """A case statement, for bash or zsh."""
    body = "".join(f"{pattern})\n{indent(action, '  ')}\n  ;;\n" for pattern, action in branches)
    return f"case {subject} in\n{body}esac"


def bash_words(words: list[str]) -> str:
    return f'mapfile -t COMPREPLY < <(compgen -W {quote(" ".join(words))} -- "$cur")'


def bash_value(value: Value) -> str:
    if value.choices:
        return bash_words(value.choices)
    return "_filedir" if value.is_file else "_filedir -d" if value.is_folder else ":"


def bash_command(usage: Usage, operand: str) -> str:
    names = bash_words([f"--{option.name}" for option in usage.options])
    return cases("$prev", [
        *(("|".join(option.spellings), bash_value(option.value))
          for option in usage.options if option.value),
        ("*", f"if [[ $cur == -* ]]; then\n  {names}\nelse\n  {operand}\nfi")])


def bash(usage: Usage) -> str:
    if usage.commands:
        body = cases("$cword:${words[1]}", [
            ("1:*", bash_command(usage, bash_words([each.name for each in usage.commands]))),
            *((f"*:{each.name}", bash_command(each, bash_value(each.operand)))
              for each in usage.commands)])
    else:
        body = bash_command(usage, bash_value(usage.operand))
    function = "_" + usage.name.replace("-", "_")
    return (f"{function}() {{\n  local cur prev words cword split\n"
            f"  _init_completion -s || return\n{indent(body, '  ')}\n}}\n"
            f"complete -F {function} {usage.name}\n")


def zsh_value(value: Value) -> str:
    if value.choices:
        return f":{value.name}:({' '.join(value.choices)})"
    return f":{value.name}:" + ("_files" if value.is_file else
                                "_files -/" if value.is_folder else " ")


def zsh_option(option: Option, spelling: str) -> str:
    summary = re.sub(r"[][:\\]", r"\\\g<0>", option.summary)
    if not option.value:
        return f"{spelling}[{summary}]"
    return f"{spelling}{'=' * spelling.startswith('--')}[{summary}]{zsh_value(option.value)}"


def zsh_arguments(usage: Usage, *operands: str) -> str:
    options = [zsh_option(each, spelling) for each in usage.options for spelling in each.spellings]
    return " \\\n  ".join(["_arguments", *map(quote, [*options, *operands])])


def zsh_command(usage: Usage) -> str:
    return zsh_arguments(usage, "*" + zsh_value(usage.operand))


def zsh(usage: Usage) -> str:
    if not usage.commands:
        return f"#compdef {usage.name}\n{zsh_command(usage)}\n"
    listed = " ".join(quote(f"{each.name}:{each.summary}") for each in usage.commands)
    first = zsh_arguments(usage, ":COMMAND:{_describe command commands}")
    rest = cases("$words[1]", [(each.name, zsh_command(each)) for each in usage.commands])
    return (f"#compdef {usage.name}\nlocal -a commands=({listed})\n"
            f"if ((CURRENT == 2)); then\n{indent(first, '  ')}\n"
            f"else\n  shift words\n  ((CURRENT--))\n{indent(rest, '  ')}\nfi\n")


def fish_value(value: Value) -> str:
    if value.choices:
        return f"-f -a {quote(' '.join(value.choices))}"
    if value.is_folder:
        return "-f -a '(__fish_complete_directories)'"
    return "-F" if value.is_file else "-f"


def fish_option(option: Option) -> str:
    letter = f"-s {option.letter} " if option.letter else ""
    value = f"-r {fish_value(option.value)} " if option.value else ""
    return f"{letter}-l {option.name} {value}-d {quote(option.summary)}"


def fish_command(usage: Usage) -> list[str]:
    return [fish_value(usage.operand), *map(fish_option, usage.options)]


def fish(usage: Usage) -> str:
    if usage.commands:
        lines = [f"-n __fish_use_subcommand {line}" for line in [
            *map(fish_option, usage.options),
            *(f"-f -a {each.name} -d {quote(each.summary)}" for each in usage.commands)]]
        lines += [f"-n '__fish_seen_subcommand_from {each.name}' {line}"
                  for each in usage.commands for line in fish_command(each)]
    else:
        lines = fish_command(usage)
    return "".join(f"complete -c {usage.name} {line}\n" for line in lines)
