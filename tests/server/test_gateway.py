"""The gateway is an ordinary Flask application."""

import asyncio
from types import SimpleNamespace

import flask

from pinnacolo.server.http import greenlets
from pinnacolo.server.http.gateway import create_app
from pinnacolo.server.http.wsgi import EXCHANGE


def test_its_hooks_and_signals_fire_around_a_call_that_waits():
    heard = []

    async def serve(request):
        await asyncio.sleep(0)
        heard.append(request.method.name)
        return b"{}"

    app = create_app(SimpleNamespace(serve=serve), web=False)
    app.before_request(lambda: heard.append("before"))
    app.after_request(lambda response: heard.append("after") or response)
    app.teardown_request(lambda _: heard.append("teardown"))
    exchange = SimpleNamespace(request=SimpleNamespace(headers={}), read=None)

    def post():
        return app.test_client().post("/v1/games:apply", environ_base={EXCHANGE: exchange})

    with flask.request_started.connected_to(lambda _: heard.append("started"), app):
        assert asyncio.run(greenlets.run(post)).status_code == 200
    assert heard == ["started", "before", "ApplyAction", "after", "teardown"]
