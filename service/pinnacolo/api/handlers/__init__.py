"""One handler for each RPC. Each checks the request, the state, the token, then the rules."""
