"""The one kind of error that front ends show to the user as it stands."""


class KugiriError(Exception):
    """Names a cause that the user can act on. The message never quotes a draft."""
