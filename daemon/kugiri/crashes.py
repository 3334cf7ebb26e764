"""Reports of kugiri's own faults, which must not quote the draft that met them."""

import traceback


def report(error: BaseException) -> str:
    """A traceback without the exception's message, where a KeyError or a UnicodeError would put the text."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"kugiri has a fault. This report holds none of your text:\n{frames}{type(error).__name__}"
