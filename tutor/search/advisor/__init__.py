"""With cards hidden: plans with the known cards, and the choice between them."""
