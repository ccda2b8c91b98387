"""Generates the Grafana dashboard, and the copies of it and of the alerts that Kubernetes needs."""
