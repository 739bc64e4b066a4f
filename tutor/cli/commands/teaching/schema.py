"""`tutor schema`."""

import json

from tutor.cli.output import Output
from tutor.script.schema import schema
from tutor.text import Voice


def command(out: Output) -> None:
    print(json.dumps(schema(Voice(out.voice.lang)), indent=2))
