// Starts the cut runtime with the checkout and the installed packages in it, and runs inside.py.
import { startPython } from "../../ludo/tools/site/steps/python.mjs";

const [runtime, packages, ...options] = process.argv.slice(2);
const python = await startPython({
  runtime,
  folders: { "/checkout": process.cwd(), "/packages": packages, "/extra": runtime },
  env: { HOME: "/checkout", PYTHONPATH: "/checkout", PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" },
});
python.pyimport("sys").path.extend(["/packages", "/extra"]);
process.exit(python.pyimport("tests.runtime.inside").run(python.toPy(options)));
