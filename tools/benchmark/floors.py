"""The empty handlers, which count their calls: `python floors.py grpc|flask PORT`."""

import sys
from concurrent.futures import ThreadPoolExecutor


def serve_grpc(port):
    import grpc

    calls = [0]

    def empty(_request, _context):
        calls[0] += 1
        return b""

    handlers = {
        "ApplyAction": grpc.unary_unary_rpc_method_handler(empty),
        "Count": grpc.unary_unary_rpc_method_handler(lambda *_: b"%d" % calls[0]),
    }
    server = grpc.server(ThreadPoolExecutor(4))
    server.add_generic_rpc_handlers(
        [grpc.method_handlers_generic_handler("pinnacolo.v1.EngineService", handlers)]
    )
    server.add_insecure_port(f"127.0.0.1:{port}")
    server.start()
    server.wait_for_termination()


def flask_app(_target):
    from flask import Flask

    app, calls = Flask(__name__), [0]

    @app.post("/v1/games:apply")
    def empty():
        calls[0] += 1
        return ""

    app.get("/count")(lambda: str(calls[0]))
    return app


def serve_flask(port):
    from granian import Granian

    # One thread is the setting under which it costs least.
    server = Granian("", port=port, interface="wsgi", blocking_threads=1, log_enabled=False)
    server.serve(target_loader=flask_app)


if __name__ == "__main__":
    {"grpc": serve_grpc, "flask": serve_flask}[sys.argv[1]](int(sys.argv[2]))
