"""Most tests rely on a used profile to be empty, and to start the game from a snapshot."""

from e2e.conftest import WITHOUT_OFFLINE_COPY, open_context
from e2e.player import phase, python
from e2e.profiles import UsedProfile
from e2e.shipping.test_snapshot import ORIGIN


def test_a_used_profile_keeps_its_snapshot_and_nothing_else(browser, site, site_url):
    with open_context(browser, site_url) as context:
        context.add_init_script(WITHOUT_OFFLINE_COPY)
        profile, origins = UsedProfile(context, site), []
        for _ in range(2):
            page = profile.new_page()
            page.goto("")
            phase(page, "setup")
            assert page.evaluate("[localStorage.left, sessionStorage.left]") == [None, None]
            page.evaluate("localStorage.left = sessionStorage.left = 1")
            origins.append(python(page, ORIGIN))
            profile.empty([site_url])
        assert origins[0] == origins[1]
