"""`make bench`: server CPU for a move, beside empty handlers and a peer."""
