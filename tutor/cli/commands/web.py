"""`tutor web`."""

import os
import webbrowser
from contextlib import suppress
from threading import Thread
from typing import Annotated

import typer

from tutor.cli.game_argument import course_in, names_folder, open_cursor
from tutor.cli.launch import home_menu
from tutor.cli.options import GameName, Pick, describe
from tutor.cli.output import Output, WrongUsage
from tutor.text import Message, MessageError


def web_command(
    out: Output,
    game: GameName = "",
    port: Annotated[int, typer.Option(metavar="N", help=describe("web.opt-port"))] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help=describe("web.opt-no-open"))] = False,
    pick: Pick = None,
) -> None:
    from tutor.ui.web import server
    from tutor.ui.web.links import GIVEN
    from tutor.ui.web.visit import Visit

    if port not in range(2**16):
        raise WrongUsage(Message("web.port-choice"), "--port")
    menu, given = home_menu(), None
    if names_folder(game):
        menu = menu.for_course(course_in(out, game))
    elif game:
        given = open_cursor(out, game, 0, pick=pick).game  # now, so that a fault shows in the terminal
    try:
        listener = server.listen(port)
    except OSError as error:
        raise MessageError(Message("web.no-port", port=port, why=os.strerror(error.errno or 0))) from None
    query = f"?lang={lang}" if (lang := out.given("lang")) else ""
    link = f"#{GIVEN}" if given else ""
    address = f"http://{server.HOST}:{listener.getsockname()[1]}/{query}{link}"
    print(address, flush=True)
    out.line(out.voice.say("web.serving"), error=True)
    if not no_open:  # a browser may not return until it is closed
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.web_server(lambda: Visit(menu, given)).run([listener])
