"""The full-screen player. Only this package and the editor's screen import Textual."""
