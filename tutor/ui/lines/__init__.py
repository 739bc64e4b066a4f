"""The front end that prints and reads lines. It works through a pipe, and with a screen reader."""
