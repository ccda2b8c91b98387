"""Settings, and the supervisor with its workers and probes."""
