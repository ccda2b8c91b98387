"""The card table. The service's package carries this folder as `pinnacolo.web`."""
