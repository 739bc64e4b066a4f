"""What can be wrong with a deal from another program."""

MESSAGES = {
    "unknown": "das ist weder eine Spieldatei noch ein PySol-Brett, Solvitaire-JSON oder eine Ziffernfolge "
    "von Klondike-Solver",
    "under-way": "dieses Spiel läuft schon; aus anderen Programmen lässt sich nur eine neue Gabe übernehmen",
    "second-deal": "hier beginnt eine zweite Gabe; gib ihr eine eigene Datei",
    "bad-json": "das JSON ist hier fehlerhaft oder abgeschnitten; kopiere die ganze Gabe noch einmal",
    "digits": "die Folge hat {n} Ziffern und braucht 156, drei für jede der 52 Karten",
    "not-a-card": "„{text}“ ist in diesem Format keine Karte",
    "hidden": "{n} {n:Karte ist|Karten sind} in dieser Datei verborgen, daher lässt sich die Gabe nicht "
    "wiederherstellen; exportiere sie mit allen Karten",
    "column-count": "die Gabe hat {n} {n:Spalte|Spalten} und braucht 7; kopiere die ganze Gabe noch einmal",
    "column-length": "Spalte {column} hat {n} {n:Karte|Karten}, eine neue Gabe hat dort aber {column}",
    "face-down": "bei einer neuen Gabe liegt in Spalte {column} genau die letzte Karte offen",
}
