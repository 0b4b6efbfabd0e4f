"""The program's entry. It imports the UI only when a window is wanted, and a parser only for arguments."""

import errno
import gc
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path

from trainer import PROGRAM
from trainer.engine.errors import Refused


def run(words: list[str]) -> int:
    files = []
    if words:
        from trainer.arguments import parse

        arguments = parse(words)
        if arguments.command:
            from trainer import commands

            status = commands.COMMANDS[arguments.command](arguments)
            sys.stdout.flush()
            return status
        files = arguments.files
    return load_window()(files)


def load_window() -> Callable[[list[Path]], int]:
    gc.disable()  # Nothing made while starting up is garbage. The window turns it back on.
    # PySide reads the source of every module that is imported after it, so the layers below go first.
    import trainer.storage.folders
    import trainer.storage.settings
    import trainer.storage.store
    import trainer.study.visit.visit  # noqa: F401

    try:
        from trainer.ui.app import open_window
    except ImportError as error:
        raise Refused(f"Qt could not be loaded ({error}). The README lists the system libraries it needs.") from None
    return open_window


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    try:
        return run(sys.argv[1:])
    except Refused as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # A reader such as `head` is free to stop early, which Windows reports as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename:
            print(f"{PROGRAM}: {error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or the flush at exit fails again.
        return 1
    except Exception as error:
        from trainer.storage.crashes import log_crash

        print(f"{PROGRAM}: {log_crash(error)}", file=sys.stderr)
        return 1
