"""What an import would replace."""

from ludo.app.core.talking import close
from ludo.app.games.names import rules_name
from ludo.app.setup.moving import ImportPreview, download_way_back, replace_all
from ludo.app.storage.backup import Backup
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import (
    button,
)


def panel(dialog: ImportPreview, _: Settings) -> Sheet:
    tables = dialog.incoming.tables | dialog.current.tables
    now, then = _contents(dialog.current), _contents(dialog.incoming._replace(tables=tables))
    heads = (tag("th", words, scope="col") for words in (tr("Now"), tr("Afterwards")))
    rows = (
        tag("tr", tag("th", label, scope="row"), tag("td", now[label]), tag("td", then[label]))
        for label in now
    )
    loss = [
        tag("p.problem", tr("The data from before your last import will be lost.")),
        button(tr("Download it"), download_way_back()),
    ]
    body = [
        tag("table", tag("thead", tag("tr", tag("td"), heads)), tag("tbody", rows)),
        tag("small", tr("Your settings are replaced too. You can undo this in Settings.")),
        loss if dialog.ends_way_back else None,
    ]
    title = tr("Undo the import") if dialog.undoing else tr("Replace your data?")
    footer = [button(tr("Cancel"), close()), button(tr("Replace"), replace_all(), "primary")]
    return Sheet(framed(dialog, title, body, footer))


def _contents(data: Backup) -> dict[str, str | int]:
    game = data.game if data.game and not data.game.game.over else None
    return {
        tr("Unfinished game"): rules_name(game.preset, game.title) if game else "–",
        tr("Games in the records"): data.records.games,
        tr("Games to replay"): len(data.history.entries),
        tr("Trophies"): len(data.progress.trophies),
        tr("Kept rules"): len(data.settings.rule_sets),
        tr("My tables"): len(data.tables),
    }
