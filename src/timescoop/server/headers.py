"""The headers on every reply, which keep the page to itself."""

from functools import lru_cache

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'{sockets}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ALWAYS = {
    "x-content-type-options": "nosniff",
    # Under "no-referrer", some browsers send "Origin: null" even to the page's own server.
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), geolocation=(), microphone=()",
}


def headers_for(path: str, host: str | None) -> list[tuple[bytes, bytes]]:
    """`host` is a Host header that has been checked."""
    return _headers(path.startswith("/api/"), host if path == "/" else None)


@lru_cache(maxsize=32)
def _headers(api: bool, host: str | None) -> list[tuple[bytes, bytes]]:
    # Older Safari does not count a WebSocket as 'self'. A policy has no way to write an IPv6 address or an underscore.
    sockets = f" ws://{host} wss://{host}" if host and not {"[", "_"} & set(host) else ""
    headers = {
        **_ALWAYS,
        "content-security-policy": _POLICY.format(sockets=sockets),
        # The page is checked on each load, so that it never outlives an upgrade.
        "cache-control": "no-store" if api else "no-cache",
    }
    return [(name.encode(), value.encode()) for name, value in headers.items()]
