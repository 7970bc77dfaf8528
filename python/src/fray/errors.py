"""What a call that fails raises."""


class Error(Exception):
    """Memory ran out, a stated limit was passed, or the system failed. It is also the base of the others."""

    def __init__(self, message: str, code: str = "bad_input") -> None:
        super().__init__(message)
        self.code = code
        """Stable, such as "out_of_range"."""


class BadInput(Error, ValueError):
    """A file, a name or an argument is wrong."""


class Refused(Error):
    """A command or an action is not legal now. Nothing has changed."""
