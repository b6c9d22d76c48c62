"""What each real shell offers."""

import pytest

from tools import SOURCE, options_in, run

SHELLS = {
    "bash": (["bash"], "bash-completion/completions"),
    "zsh": (["zsh", "-f"], "zsh/site-functions"),
    "fish": (["fish", "--no-config"], "fish/vendor_completions.d"),
}


@pytest.fixture(params=SHELLS)
def offers(request, data, tmp_path):
    """For each line, the words that could complete it."""
    shell, folder = SHELLS[request.param]
    work = tmp_path / "work"
    (work / "meadows").mkdir(parents=True)
    (work / "meadow.hop.json").touch()

    def ask(*lines):
        answers = run(*shell, SOURCE / f"tests/install/offers.{request.param}", data / folder,
                      *lines, cwd=work, HOME=str(tmp_path)).splitlines()
        return [{word.rstrip("/=").split("=")[-1] for word in each.split()} for each in answers]
    return ask


def test_every_option(offers, helps):
    assert offers(*(f"{words} --" for words in helps)) == list(map(options_in, helps.values()))


def test_commands_and_values(offers, helps):
    files = {"meadow.hop.json", "meadows"}
    expected = {
        "hopwright-cli ": {words.split()[1] for words in helps if " " in words},
        "hopwright-cli validate me": files,
        "hopwright-cli solve -o me": files,
        "hopwright-cli render --format ": {"png", "svg"},
        "hopwright-cli validate --budget me": set(),
        "hopwright-cli unpack -o me": {"meadows"},
        "hopwright-server me": {"meadows"},
    }
    assert dict(zip(expected, offers(*expected))) == expected
