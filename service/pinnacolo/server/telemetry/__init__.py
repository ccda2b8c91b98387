"""Metrics, logs and traces. They watch the service, and nothing in it depends on them."""
