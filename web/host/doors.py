"""Connects the game to a page that embeds it."""

import json

from ludo.app.core.effects import FeatureEffect
from ludo.app.host.reports import TellHost
from web.core.hooks import PAGE_STARTED, PERFORM, Send


@PAGE_STARTED.add
def _listen(send: Send) -> None:
    from web.host.frame import listen_to_host  # Only a browser can import it.

    def hear(text: str) -> None:
        from ludo.app.host.orders import hear_host  # Most pages never hear from a host.

        send(hear_host(text))

    listen_to_host(hear)


@PERFORM.add
def _tell(effect: FeatureEffect, _: Send) -> None:
    if isinstance(effect, TellHost):
        from web.host.frame import post_to_host

        post_to_host(json.dumps(effect.fields))
