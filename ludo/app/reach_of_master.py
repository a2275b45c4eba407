"""Where Master and the coach can be offered."""

from ludo.ai.scope import check_master
from ludo.engine.engines import engine_for
from ludo.engine.rules import Rules


def master_knows(rules: Rules, seat_count: int) -> bool:
    try:
        check_master(engine_for(rules, seat_count))
    except ValueError:
        return False
    return True
