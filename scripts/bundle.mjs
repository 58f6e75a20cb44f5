// Bundle the site's modules into classic scripts, which a page can load even from a file.
//
//     npm run bundle
//
// The bundles are committed, so that users need no Node. With --check, fail if one is stale.

import { buildSync } from "esbuild";
import { readFileSync } from "node:fs";
import process from "node:process";

const check = process.argv.includes("--check");
const { outputFiles = [] } = buildSync({
  entryPoints: ["atlas", "cite", "figures", "find", "games", "play"].map((name) => `src/ludarchive/publish/browser/${name}.js`),
  outdir: "src/ludarchive/publish/theme/js",
  bundle: true,
  globalName: "ludarchive",
  charset: "utf8",
  minifyWhitespace: true,
  lineLimit: 200,
  banner: { js: "// Made by `npm run bundle` from the modules in publish/browser. Edit those." },
  write: !check,
});
for (const { path, text } of outputFiles) {
  if (readFileSync(path, "utf8") !== text) throw new Error(`${path} is stale. Run: npm run bundle`);
}
