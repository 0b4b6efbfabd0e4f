"""The command line. It imports the UI only when a window is wanted."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from pathlib import Path

from trainer import __version__
from trainer.engine.errors import Refused

PROGRAM = "lowball-trainer"
USAGE = f"""{PROGRAM} [SET ...]        open the window, on these questions if any are given
       {PROGRAM} judge SET ...    rule on each question
       {PROGRAM} deal --game ID   print fresh questions"""
SET_HELP = "a question set (.jsonl) or a hand history (.phh)"


def parse(words: list[str]) -> Namespace:
    command = words[0] if words[:1] in (["judge"], ["deal"]) else None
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
    else:
        parser = ArgumentParser(PROGRAM, USAGE, formatter_class=RawDescriptionHelpFormatter)
        parser.add_argument("files", nargs="*", type=Path, metavar="SET", help=SET_HELP)
        parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser.parse_args(words[1:] if command else words, Namespace(command=command))


def run(arguments: Namespace) -> int:
    if arguments.command:
        from trainer import commands

        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        status = (commands.judge if arguments.command == "judge" else commands.deal)(arguments)
        sys.stdout.flush()
        return status
    try:
        from trainer.ui.app import open_window
    except ImportError as error:
        raise Refused(f"Qt could not be loaded ({error}). The README lists the system libraries it needs.") from None
    return open_window(arguments.files)


def main() -> int:
    try:
        return run(parse(sys.argv[1:]))
    except Refused as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # A reader such as `head` is free to stop early.
            print(f"{PROGRAM}: {error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or the flush at exit fails again.
        return 1
    except Exception as error:
        from trainer.storage.crashes import log_crash

        print(f"{PROGRAM}: {log_crash(error)}", file=sys.stderr)
        return 1
