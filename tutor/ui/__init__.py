"""The front ends, which draw what `present` gives and pass input on; and the formats JSON and Markdown."""
