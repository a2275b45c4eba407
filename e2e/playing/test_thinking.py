from e2e.benchmark.thinking import WITH_KERNEL, python_in, todays_files
from ludo.tools.bench.master_speed import fingerprint


def test_master_with_its_kernel_and_hard_think_exactly_as_on_cpython(browser):
    with python_in(browser, todays_files(), WITH_KERNEL) as call:
        for game in (("duel", 2, 5), ("quick", 6, 20), ("parchis", 2, 15), ("nigerian", 2, 15)):
            assert call("master_speed.fingerprint", *game) == fingerprint(*game)
