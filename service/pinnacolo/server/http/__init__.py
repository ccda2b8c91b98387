"""The HTTP port: REST, Connect, gRPC-Web, pages, and the connections beneath them."""
