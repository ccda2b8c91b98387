"""Training and measuring the bots. docs/bots.md says how to run each part."""
