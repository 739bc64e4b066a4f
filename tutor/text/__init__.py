"""Words. The other layers state facts as a `Message`; a `Voice` puts it into a language at the edge."""

from tutor.text.cards import CardStyle
from tutor.text.catalogue import (
    LANGUAGES,
    language_code,
    language_name,
    locale_language,
    locale_languages,
    meaning,
    spellings,
)
from tutor.text.message import (
    PLAIN,
    Message,
    MessageError,
    Voice,
    as_commentary,
    capitalised,
    message_language,
    messages_in,
    printable,
    to_ascii,
)
