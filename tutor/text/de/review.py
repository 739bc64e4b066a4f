"""The review of a played game."""

MESSAGES = {
    "working": "Prüfe {n} {n:Zug|Züge}",
    "no-moves": "Die Partie hat keine Züge, die sich prüfen ließen.",
    "chart": "Gewinnchance, Zug für Zug",
    "chart-spoken": "Am Anfang: {first}. Am Ende: {last}.",
    "fair": "Nach dem, was jeweils zu sehen war",
    "clean": "Kein Zug hat eine echte Chance vergeben.",
    "marked": "{n} {n:Zug hat eine echte Chance|Züge haben echte Chancen} vergeben.",
    "unjudged": "{n} {n:Zug ließ|Züge ließen} sich nicht beurteilen, weil eine offene Karte nicht benannt "
    "war.",
    "dubious": "Fragwürdig",
    "mistake": "Ein Fehler",
    "blunder": "Ein grober Fehler",
    "drop": "{mark}: Die Chance fällt von {before} auf {after}.",
    "drop-small": "{mark}: Das vergibt viel von einer kleinen Chance.",
    "comment": "{against} Besser: {better}. {why}",
    "hindsight": "Im Rückblick, mit allen Karten offen",
    "won": "Das Spiel wurde gewonnen.",
    "winnable": "Das Spiel ist von hier aus noch zu gewinnen.",
    "lost-from-deal": "Das Spiel war von Anfang an nicht zu gewinnen, egal wie man spielt. Das ist Pech.",
    "lost-by-move": "Das Spiel war bis Zug {n} zu gewinnen, nach {move} nicht mehr.",
    "cause-mistake": "Das war ein Fehler, kein Pech: Nach den sichtbaren Karten war „{better}“ besser.",
    "cause-bad-luck": "Das war Pech, kein Fehler: Nach den sichtbaren Karten war der Zug in Ordnung.",
    "cause-close-call": "Das war vor allem Pech: Nach den sichtbaren Karten war „{better}“ nur wenig besser.",
    "rescue": "Wer alle Karten kennt, gewinnt dort mit „{move}“.",
    "unknown-cards": "Die Aufzeichnung lässt Karten offen; ob und wo das Spiel verloren ging, lässt sich "
    "daher nicht sagen.",
    "unknown-where": "Die Aufzeichnung lässt Karten offen; wo das Spiel verloren ging, lässt sich daher "
    "nicht sagen.",
    "stopped-time": "Dem Löser ging die Zeit aus, bevor er die Frage klären konnte.",
    "stopped-memory": "Dem Löser ging der Speicher aus, bevor er die Frage klären konnte.",
    "known-start": "Am Anfang war es zu gewinnen.",
    "known-winnable": "Nach {n} {n:Zug|Zügen} war es noch zu gewinnen.",
    "known-lost": "Nach {n} {n:Zug|Zügen} war es verloren.",
    "output-alone": "-o kommentiert die ganze Hauptvariante und verträgt daher weder --at noch --then",
}
