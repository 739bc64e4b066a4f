"""`tutor schema`."""

import json
import sys

from tutor.cli.output import Output
from tutor.script.schema import schema
from tutor.text import Voice


def schema_command(out: Output) -> None:
    text = json.dumps(schema(Voice(out.voice.lang)), indent=2) + "\n"
    sys.stdout.buffer.write(text.encode())  # a file to be saved, so not in the terminal's encoding
