"""What all the models and transcribers behind a URL share."""

from collections.abc import Mapping
from typing import Any

from voxaudit.models.backend import Resource
from voxaudit.models.endpoint import Service, find_endpoint
from voxaudit.models.http import Http
from voxaudit.models.json_body import present
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec


class Remote(Resource):
    def __init__(self, spec: Spec, service: Service, settings: Settings) -> None:
        self.name, self.settings = spec.name, settings
        self.endpoint = find_endpoint(spec, service, settings)
        self.http = Http(self.endpoint)
        self.host = self.endpoint.host
        self.hosts, self.secrets = (self.host,), self.endpoint.secrets

    def check(self) -> None:
        self.endpoint.check()

    async def aclose(self) -> None:
        await self.http.aclose()

    def with_extras(self, body: Mapping[str, Any]) -> dict[str, Any]:
        """A request's body without its unset options, and with the user's `extra_body`."""
        return merged(present(body), self.settings.extra_body)


def merged(base: Mapping[str, Any], extra: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with `extra` laid over it. Objects merge key by key; any other value replaces."""
    result = dict(base)
    for name, value in extra.items():
        nested = isinstance(value, dict) and isinstance(result.get(name), dict)
        result[name] = merged(result[name], value) if nested else value
    return result
