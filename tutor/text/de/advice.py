"""The frame around a hint's reasons."""

MESSAGES = {
    "move": "Tipp: {move}",
    "won": "Du hast gewonnen.",
    "stuck": "Du steckst fest.",
    "needs-card": "Für einen Tipp fehlt noch eine Karte.",
    "plan": "Der Plan: {moves:comma}.",
    "alternative": "Und {move}? {why}",
}
