"""Errors that the user can act on, and reports of kugiri's own faults. Neither ever quotes a draft."""

import traceback


class KugiriError(Exception):
    """Front ends show the message as it stands. Programs and the pages read `code`."""

    def __init__(self, message: str, code: str = "invalid_request") -> None:
        super().__init__(message)
        self.code = code


def fault_report(error: BaseException) -> str:
    """A traceback without the exception's message, where a KeyError or a UnicodeError would put the text."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"kugiri has a fault. This report holds none of your text:\n{frames}{type(error).__name__}"
