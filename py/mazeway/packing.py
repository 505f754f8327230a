"""Bytes as a short word that is safe in an address: deflated, then in URL-safe Base64."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from mazeway.messages import MazeError


def pack(data: bytes) -> str:
    return urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def unpack(word: str, *, limit: int) -> bytes:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(urlsafe_b64decode(word + "=="), limit)
    except (ValueError, zlib.error):
        raise MazeError("damaged_packing") from None
    if not inflater.eof:
        raise MazeError("damaged_packing")
    return data
