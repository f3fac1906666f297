"""Makes an address under /api of a handler. Its annotations say how a request is read, and what the answer is."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Literal, NamedTuple, get_type_hints

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from generator.hosting.serving import json_response

Method = Literal["GET", "POST"]
Handler = Callable[..., Awaitable[Mapping[str, object] | Response]]


class Endpoint(NamedTuple):
    """The handler is a method. It may take a model called `asked`, and returns a TypedDict or else a Response."""

    method: Method
    handler: Handler

    @property
    def name(self) -> str:
        return self.handler.__name__

    @property
    def request_type(self) -> type[BaseModel] | None:
        return get_type_hints(self.handler).get("asked")

    @property
    def answer_type(self) -> type:
        found: type = get_type_hints(self.handler)["return"]
        return found

    def route(self, owner: object) -> Route:
        """Gives the route that calls the handler on `owner`."""
        model = self.request_type

        async def respond(request: Request) -> Response:
            if model is None:
                answer = await self.handler(owner)
            elif self.method == "GET":
                answer = await self.handler(owner, model.model_validate(dict(request.query_params)))
            else:
                answer = await self.handler(owner, model.model_validate_json(await request.body()))
            return answer if isinstance(answer, Response) else json_response(answer)

        return Route(f"/api/{self.name}", respond, methods=[self.method])
