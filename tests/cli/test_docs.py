"""The examples in the manual are true."""
import json
import re

from program import SOURCE, cli, write

FORMAT = (SOURCE / "docs/level-format.md").read_text("utf-8")
EXAMPLES = re.findall(r"```json\n(.*?)```", FORMAT, re.S)


def test_examples_are_canonical():
    assert len(EXAMPLES) >= 3
    for example in EXAMPLES:
        assert cli("fmt", "-", input=example).stdout == example


def test_stated_fingerprint():
    solution = json.loads(cli("solve", write("a.json", EXAMPLES[0]), "-o", "-").stdout)
    assert f"`{solution['level']}`" in FORMAT


def test_every_code_is_listed():
    sources = "".join(path.read_text("utf-8") for layer in ["engine", "format", "solver"]
                      for path in (SOURCE / "src" / layer).rglob("*.c"))
    codes = set(re.findall(
        r'(?:HOP_SEVERITY_[A-Z]+|_error\([a-z>-]+|report\(pass, [^"]*|warn\w*\(level, findings),'
        r'\s+"([a-z-]+)"', sources))
    assert len(codes) > 15
    assert {code for code in codes if f"| `{code}` |" not in FORMAT} == set()
