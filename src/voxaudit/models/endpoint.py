"""A server's address, and the key that may be sent there."""

import os
import socket
import urllib.request
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from voxaudit.core.errors import InputError
from voxaudit.models.settings import Settings
from voxaudit.models.spec import SECRET_NAME, Spec

CONNECT_TIMEOUT_S = 10
# Local servers take keys such as "none", and hiding that word would change their replies.
SHORTEST_SECRET = 8
_AZURE = (".openai.azure.com", ".services.ai.azure.com", ".cognitiveservices.azure.com")


@dataclass(frozen=True, slots=True)
class Service:
    """Where a provider lives by default, and how its key is found and sent."""

    url: str | None = None
    key_env: str | None = None
    key_header: str = "Authorization"


@dataclass(frozen=True, slots=True)
class Endpoint:
    url: str
    timeout_s: float
    headers: dict[str, str] = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)
    faults: tuple[str, ...]

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def proxy(self) -> str | None:
        parts = urlsplit(self.url)
        if parts.hostname in ("localhost", "127.0.0.1", "::1"):
            return None
        if urllib.request.proxy_bypass(parts.netloc):
            return None
        found = urllib.request.getproxies().get(parts.scheme.replace("ws", "http"))
        return (found if "://" in found else f"http://{found}") if found else None

    def at(self, path: str) -> str:
        """The URL of a route. The user's URL may already end in it."""
        parts = urlsplit(self.url)
        return parts._replace(path=parts.path.rstrip("/").removesuffix(path) + path).geturl()

    def check(self) -> None:
        if self.faults:
            raise InputError(self.faults[0])
        if self.proxy:
            return
        parts = urlsplit(self.url)
        port = parts.port or (443 if parts.scheme in ("https", "wss") else 80)
        try:
            socket.create_connection((parts.hostname, port), CONNECT_TIMEOUT_S).close()
        except (OSError, UnicodeError) as error:
            raise InputError(
                f"Cannot reach {self.url}: {getattr(error, 'strerror', None) or error}. "
                "Start the server, or correct the URL."
            ) from error


def _is_azure(url: str) -> bool:
    parts = urlsplit(url)
    return (parts.hostname or "").endswith(_AZURE) or "/openai/deployments/" in parts.path


def find_endpoint(spec: Spec, service: Service, settings: Settings) -> Endpoint:
    url = spec.url or service.url
    if not (spec.name and url):
        example = "" if service.url else "@http://localhost:8000/v1"
        raise InputError(f"The model {spec} is incomplete. Write {spec.provider}:NAME{example}.")
    if service.key_header == "Authorization" and _is_azure(url):
        # Anyone can have a host at Azure, so no key goes there unless it is named.
        service = Service(key_header="api-key")
    at_home = service.url is not None and urlsplit(url)[:2] == urlsplit(service.url)[:2]
    headers = {name: os.path.expandvars(value) for name, value in settings.headers.items()}
    faults = [
        f"The header {name} names a variable that is not set."
        for name in headers
        if "${" in headers[name]
    ]
    secret = [n for n, value in settings.headers.items() if SECRET_NAME.search(n) or "$" in value]
    secrets = [word for name in secret for word in headers[name].split()[-1:]]
    own_key = service.key_header.lower() in map(str.lower, headers)
    if variable := settings.key_env or (service.key_env if at_home and not own_key else None):
        key = os.environ.get(variable, "").strip()
        headers[service.key_header] = (
            f"Bearer {key}" if service.key_header == "Authorization" else key
        )
        secrets.append(key)
        if not key:
            # People paste the key itself where the name of its variable belongs.
            shown = variable if variable.isidentifier() and variable.isupper() else "that you named"
            faults.append(f"{spec} needs a key. Set the environment variable {shown}.")
    if not all(value.isascii() and value.isprintable() for value in headers.values()):
        faults.append(
            f"The key or a header for {spec} has a line break or is not ASCII. Copy it again."
        )
    telling = tuple(secret for secret in secrets if len(secret) >= SHORTEST_SECRET)
    return Endpoint(url, settings.timeout, headers, telling, tuple(faults))
