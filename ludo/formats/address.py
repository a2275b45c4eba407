"""Where a shared link lies in the page's address."""

import re


def split_address(address: str) -> tuple[str, str]:
    """The page, and what follows its `#`, even if that was percent-encoded on the way."""
    page, *rest = re.split("#|%(?:25)*23(?=house|game|room|name|title)", address, maxsplit=1)
    return page, "".join(rest)
