"""The HTTP port: REST, pages, and the connections beneath them."""
