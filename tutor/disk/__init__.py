"""What the terminal's programs keep on disk and find there. The study is handed these, and imports none."""
