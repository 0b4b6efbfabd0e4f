"""The one error that users are meant to read."""


class Refused(ValueError):
    """Input that cannot be ruled on. The message names the cause in the user's terms."""


def quoted(text: object, limit: int = 40) -> str:
    """The user's own input, short enough to sit inside a message."""
    shown = str(text)
    return f'"{shown}"' if len(shown) <= limit else f'"{shown[:limit]}..."'
