// node pack.js site|npm CHECKOUT BUILD VERSION: fills BUILD/site or BUILD/npm, from the page and the WebAssembly
// that are already built there. cmake/site.cmake runs a copy of it beside the page's packages.
// @ts-check
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";

const [product, checkout, build, version] = process.argv.slice(2);
const web = join(checkout, "web");
const out = join(build, product);

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");
/** @type {(name: string, text: string) => void} */
const write = (name, text) => writeFileSync(join(out, name), text);
/** @type {(path: string, name?: string) => void} */
const copy = (path, name = basename(path)) => copyFileSync(path, join(out, name));

/** @type {(entry: string, options: import("esbuild").BuildOptions) => void} */
function bundle(entry, options) {
  buildSync({
    entryPoints: [join(web, entry)],
    outdir: out,
    bundle: true,
    alias: { "fray-glue": join(build, "wasm/fray.js") },
    logLevel: "warning",
    ...options,
  });
}

/** The licences of other people's code must go with it. @type {(folders: string[]) => string} */
function licencesIn(folders) {
  return folders
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => /^(licen[cs]e|copying)/i.test(name))
        .map((name) => `==== ${basename(folder)} ====\n\n${read(join(folder, name))}`),
    )
    .join("\n");
}

/** @type {(packages: string[]) => void} */
function addEngine(packages) {
  const libraries = readdirSync(join(build, "upstream"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(build, "upstream", name));
  copy(join(build, "wasm/fray.wasm"));
  copy(join(checkout, "LICENSE"));
  copy(join(checkout, "NOTICE"));
  write("THIRD-PARTY.txt", licencesIn([...libraries, ...packages]));
}

/** @returns {string[]} */
function pagePackages() {
  return Object.keys(JSON.parse(read(join(build, "page/node_modules/.package-lock.json"))).packages)
    .filter((path) => !path.includes("esbuild"))
    .map((path) => join(build, "page", path));
}

function packSite() {
  addEngine(pagePackages());
  write("index.html", read(join(web, "index.html")).replace("<html", '<html data-engine="wasm"'));
  copy(join(build, "page/page.js"));
  copy(join(build, "page/page.css"));
  bundle("src/engine/wasm/worker.ts", { minify: true });

  // A browser looks for a new version by reading offline.js, so that must change when any file does.
  const files = readdirSync(out).sort();
  const digest = createHash("sha256");
  for (const file of files) digest.update(readFileSync(join(out, file)));
  const addresses = files.map((file) => (file === "index.html" ? "./" : file));
  bundle("offline/offline.ts", {
    define: { FILES: JSON.stringify(addresses), DIGEST: JSON.stringify(digest.digest("hex")) },
  });
}

function packNpm() {
  addEngine([]);
  for (const entry of ["npm/index.ts", "npm/node.ts", "npm/node-worker.ts", "src/engine/wasm/worker.ts"])
    bundle(entry, { format: "esm", external: ["node:*", "./node.js"] });
  copy(join(web, "npm/routes.d.ts"), "index.d.ts");
  copy(join(web, "npm/README.md"));
  write(
    "package.json",
    JSON.stringify({ ...JSON.parse(read(join(web, "npm/manifest.json"))), version }, null, 2),
  );
}

rmSync(out, { recursive: true, force: true });
mkdirSync(out);
if (product === "site") packSite();
else packNpm();
