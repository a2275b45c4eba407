// Bundles and minifies the loader, the service worker and the styles.
import { build } from "esbuild";

await build({
  entryPoints: ["in/loader.js", "in/service-worker.js", "in/style.css"],
  outdir: "out",
  bundle: true,
  minify: true,
  charset: "utf8",
  // Older than Pyodide needs, so that an old browser gets as far as being told so.
  target: ["chrome90", "firefox98", "safari15.4"],
  logLevel: "error",
}).catch(() => process.exit(1));
