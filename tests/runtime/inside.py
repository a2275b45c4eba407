"""Runs pytest in Pyodide. A test is skipped only if it needs one of the things named here."""

import errno
import sys
from importlib.machinery import SourceFileLoader
from types import SimpleNamespace
from unittest.mock import MagicMock

# pytest needs `unicodedata` to measure the lines that it prints, and for one letter by its name.
_read = SourceFileLoader.get_data
SourceFileLoader.get_data = lambda *file: _read(*file).replace(rb"\N{BYTE ORDER MARK}", rb"\ufeff")
sys.modules["unicodedata"] = SimpleNamespace(
    category=lambda _: "L", east_asian_width=lambda _: "N", normalize=lambda _, text: text
)
import pytest  # noqa: E402

del sys.modules["unicodedata"]

NATIVE_PACKAGES = ("cryptography", "numba", "numpy", "PIL")
# Cut from the runtime. Tests and their tools use them to check the game's output.
CUT_MODULES = ("_zoneinfo", "pyexpat", "unicodedata")


class Limits:
    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self):
        report = yield
        return _skipped_if_impossible(report, getattr(report, "call", None))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, call):
        return _skipped_if_impossible((yield), call)


def _skipped_if_impossible(report, call):
    error = call.excinfo.value if report.failed and call and call.excinfo else None
    while error:
        if need := _unmet_need(error):
            report.outcome, report.longrepr = "skipped", (report.fspath, 0, f"needs {need}")
        error = error.__cause__ or error.__context__
    return report


def _unmet_need(error):
    if isinstance(error, ModuleNotFoundError):
        package = (error.name or "").partition(".")[0]
        return package in NATIVE_PACKAGES + CUT_MODULES and package
    return isinstance(error, OSError) and error.errno == errno.ENOTSUP and "another process"


def run(options):
    sys.modules.update(dict.fromkeys(NATIVE_PACKAGES))
    # Hypothesis is partly native too, but the plain tests beside those that use it can run.
    hypothesis = MagicMock(given=lambda *_, **__: pytest.mark.skip("needs hypothesis"))
    hypothesis.settings.return_value = hypothesis.example.return_value = lambda test: test
    sys.modules |= {"hypothesis": hypothesis, "hypothesis.strategies": hypothesis.strategies}
    without = [f"-pno:{name}" for name in ("cacheprovider", "debugging", "faulthandler")]
    plain = ["-q", "--capture=sys", "--assert=plain"]
    return int(pytest.main([*without, *plain, *options], plugins=[Limits()]))
