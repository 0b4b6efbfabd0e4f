"""The words of the command line."""

import os
import re
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from glob import glob
from pathlib import Path

from trainer import PROGRAM, __version__

USAGE = f"""{PROGRAM} [SET ...]        open the window, on these questions if any are given
       {PROGRAM} judge SET ...    rule on each question
       {PROGRAM} deal --game ID   print fresh questions
       {PROGRAM} odds SET ...     print each seat's share of the pot, with cards to come
       {PROGRAM} homework SET ... print a page of practice for phones"""
SET_HELP = "a question set (.jsonl, .csv) or hand histories (.phh, .phhs)"


def parse(words: list[str]) -> Namespace:
    command = words[0] if words[:1] in (["judge"], ["deal"], ["odds"], ["homework"]) else None
    if command == "judge":
        parser = ArgumentParser(f"{PROGRAM} judge", description="Print each question with its answer and explanation.")
        parser.add_argument("files", nargs="+", type=Path, metavar="SET", help=f"{SET_HELP}; - reads standard input")
    elif command == "deal":
        parser = ArgumentParser(f"{PROGRAM} deal", description="Print questions as the window would deal them.")
        parser.add_argument("--game", required=True, metavar="ID", help="such as razzdeucey")
        parser.add_argument("--ask", help="such as bring-in (default: the pitfall's own, or showdown)")
        parser.add_argument("--seats", type=int, metavar="N", help="default: 2 at a showdown, otherwise varied")
        parser.add_argument("--pitfall", metavar="ID", help="deal its traps and controls")
        parser.add_argument("--count", type=int, default=10, metavar="N", help="default: 10")
        parser.add_argument("--seed", type=int, metavar="N", help="repeats a deal")
        parser.add_argument("--deal", default="standard", choices=("standard", "super", "pineapple"))
        parser.add_argument("--house", action="append", default=[], metavar="RULE=VALUE", help="may be repeated")
    elif command == "odds":
        parser = ArgumentParser(f"{PROGRAM} odds", description="Print each line with every seat's share of the pot.")
        lines = "lines with game, seats and optionally dead; - reads standard input"
        parser.add_argument("files", nargs="+", type=Path, metavar="SET", help=lines)
        parser.add_argument("--seed", type=int, default=0, metavar="N", help="for estimates (default: 0)")
    elif command == "homework":
        parser = ArgumentParser(f"{PROGRAM} homework", description="Print one HTML page that marks itself, for phones.")
        parser.add_argument("files", nargs="+", type=Path, metavar="SET", help=f"{SET_HELP}; - reads standard input")
        parser.add_argument("--title", help="default: the file's name")
    else:
        parser = ArgumentParser(PROGRAM, USAGE, formatter_class=RawDescriptionHelpFormatter)
        parser.add_argument("files", nargs="*", type=Path, metavar="SET", help=SET_HELP)
        parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    arguments = parser.parse_args(words[1:] if command else words, Namespace(command=command, files=[]))
    arguments.files = [each for path in arguments.files for each in _matching(path)]
    return arguments


def _matching(path: Path) -> list[Path]:
    """Windows leaves wildcards to the program. A pattern that matches nothing is reported as any missing file is."""
    if not re.search("[*?]", str(path)) or os.path.lexists(path):
        return [path]
    pattern = str(path).replace("[", "[[]")  # A bracket in a file's name is no wildcard.
    matches = sorted(map(Path, glob(pattern)))  # noqa: PTH207 (it may be absolute)
    return matches or [path]
