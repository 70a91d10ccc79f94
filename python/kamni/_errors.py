"""The exceptions, and the warning that carries a note."""


class Error(Exception):
    """Why there is no answer. The message is the program's, with keywords in place of flags."""

    __module__ = "kamni"


class InputError(Error, ValueError):
    """The input is wrong or ambiguous."""

    __module__ = "kamni"


class LimitError(Error):
    """A stated limit was reached: on memory, steps, positions or the size of a number."""

    __module__ = "kamni"


class Note(UserWarning):
    """Something about the input that should be seen beside the answer. It is in the answer's `notes` too."""

    __module__ = "kamni"
