"""Each seat's secret token. The store holds only its hash, and a salt from which the host key makes it again."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable, Mapping

from timescoop.tables.store import Store


def token_for(store: Store, key: str, id: str, seat: str) -> str:
    """The seat's token, which is made if it has none."""
    with store.transaction() as db:
        for hash, salt in db.execute("SELECT hash, salt FROM tokens WHERE game_id = ? AND seat = ?", (id, seat)):
            # One made under another host key still works, but cannot be shown again.
            if _hashed(token := _made(key, salt)) == hash:
                return token
        token = _made(key, salt := secrets.token_hex(16))
        db.execute("INSERT INTO tokens VALUES (?, ?, ?, ?)", (_hashed(token), id, seat, salt))
        return token


def cancel(store: Store, id: str, seat: str) -> None:
    with store.transaction() as db:
        db.execute("DELETE FROM tokens WHERE game_id = ? AND seat = ?", (id, seat))


def seat_of(store: Store, id: str, token: str) -> str | None:
    rows = store.read("SELECT seat FROM tokens WHERE hash = ? AND game_id = ?", _hashed(token), id)
    return rows[0][0] if rows else None


def uncancelled(store: Store, id: str, tokens: Iterable[str]) -> set[str]:
    hashes = {_hashed(token): token for token in tokens}
    query = f"SELECT hash FROM tokens WHERE game_id = ? AND hash IN ({', '.join('?' * len(hashes))})"
    return {hashes[hash] for (hash,) in store.read(query, id, *hashes)} if hashes else set()


def seats_of(store: Store, token: str) -> dict[str, str]:
    """Each game that a token opens, with its seat there, the newest first. There are several after a rematch."""
    games = "tokens JOIN games ON id = game_id WHERE hash = ? AND deleted IS NULL"
    return dict(store.read(f"SELECT id, seat FROM {games} ORDER BY created DESC", _hashed(token)))


def carry_over(store: Store, old: str, new: str, seats: Mapping[str, str]) -> None:
    """Let the tokens of one game's `seats` open the seats that those map to in another."""
    copy = "INSERT INTO tokens SELECT hash, ?, ?, salt FROM tokens WHERE game_id = ? AND seat = ?"
    with store.transaction() as db:
        db.executemany(copy, [(new, now, old, was) for was, now in seats.items()])


def _made(key: str, salt: str) -> str:
    """Letters and digits only, since chat programs cut a link short at a final "-" or "_"."""
    return hmac.digest(key.encode(), salt.encode(), "sha256")[:16].hex()


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
