"""The parts of the screens. They draw what they are given, and report where they were clicked."""
