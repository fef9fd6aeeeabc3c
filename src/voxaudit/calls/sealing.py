"""Keep an agent's words so that only the holder of the recording can read them.

A scan needs them again when it learns of new customers, and must neither hear each old recording
again nor store a value in the clear. The key is made of the sound, which has those words anyway.
"""

import hashlib
import os
import secrets

# The stretch in the middle of the file that makes the key, and the size of a seal's own salt.
_KEY_BYTES, _SALT_BYTES = 2**20, 16


def seal(data: bytes, recording: str) -> str:
    salt = secrets.token_bytes(_SALT_BYTES)
    return (salt + _xor(bytes(_SALT_BYTES) + data, salt, recording)).hex()


def unseal(sealed: str, recording: str) -> bytes | None:
    """The data, or None if this is not the recording that sealed it."""
    stored = bytes.fromhex(sealed)
    data = _xor(stored[_SALT_BYTES:], stored[:_SALT_BYTES], recording)
    return None if any(data[:_SALT_BYTES]) else data[_SALT_BYTES:]


def _xor(data: bytes, salt: bytes, recording: str) -> bytes:
    """The data under a SHAKE-256 key stream. To apply it twice gives the data back."""
    with open(recording, "rb") as file:
        file.seek(max(0, (os.path.getsize(recording) - _KEY_BYTES) // 2))
        stream = hashlib.shake_256(salt + file.read(_KEY_BYTES)).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))
