"""From nodes to a checked game: fields, deals, claims and steps, and the deals of other programs."""
