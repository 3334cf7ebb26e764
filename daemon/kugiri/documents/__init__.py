"""Documents: from a file's bytes to its prose, and from edits back to bytes."""

from kugiri.documents.files import MAX_FILE_BYTES, Document, read
from kugiri.documents.kinds import kind_of, with_kind
from kugiri.documents.streams import Chunk, Reader

__all__ = ["MAX_FILE_BYTES", "Chunk", "Document", "Reader", "kind_of", "read", "with_kind"]
