import re
import shlex
import subprocess
import sys
from pathlib import Path

import pandas

from adjspark.cli.main import main


def test_every_command_of_the_tutorial_works(tmp_path, monkeypatch, no_spark):
    tutorial = (Path(__file__).parents[2] / "docs/tutorial.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for program, rest in re.findall(r"^(?:\$ )?(adjspark|python|echo) (.+)$", tutorial, re.MULTILINE):
        if program == "adjspark":
            assert main(shlex.split(rest)) == 0, rest
        else:
            program = shlex.quote(sys.executable) if program == "python" else program
            subprocess.run(f"{program} {rest}", shell=True, check=True)
    assert "thrift" in set(pandas.read_csv("lexicon.tsv", sep="\t").name)
    assert {"Democratic", "Republican"} < set(pandas.read_csv("economy.csv").party)
