"""The presenter's blocks as JSON, for `assets/blocks.js`."""

from collections.abc import Iterable

from tutor.study.presenter.blocks import Block, Chart, Shares
from tutor.text import printable
from tutor.ui.as_json import Json
from tutor.ui.board.encoding import prose_json


def blocks_json(blocks: Iterable[Block]) -> list[Json]:
    return [_block(block) for block in blocks if block]


def _block(block: Block) -> Json:
    if isinstance(block, Chart):
        return {"chart": block._asdict()}
    if isinstance(block, Shares):
        return {"shares": {"title": block.title, "rows": [row._asdict() for row in block.rows]}}
    return {"runs": [[role, prose_json(printable(text))] for text, role in block]}
