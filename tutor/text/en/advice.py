"""The frame around a hint's reasons."""

MESSAGES = {
    "move": "Hint: {move}",
    "won": "You have won.",
    "stuck": "You are stuck.",
    "needs-card": "A hint needs one more card.",
    "plan": "The plan: {moves:comma}.",
    "alternative": "And {move}? {why}",
}
