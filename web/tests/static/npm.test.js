// The package, as it is installed from its tarball, against the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { built, fray, host, start, startFray } from "../browser.js";

const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const read = (path) => readFileSync(inCheckout(path), "utf8");
const filesIn = (folder, names) =>
  readdirSync(inCheckout(folder))
    .filter((name) => names.test(name))
    .map((name) => `${folder}/${name}`);

const project = mkdtempSync(join(tmpdir(), "fray-npm-"));
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" });
const save = (name, text) => writeFileSync(join(project, name), text);
const scenario = "sides: [[{creature: guard}], [{creature: wolf}]]";
let request, server;

before(async () => {
  const tarball = run("npm", "pack", "--silent", process.env.PACKAGE ?? built("npm")).trim();
  save("package.json", '{"type": "module"}');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", tarball);
  save("entry.js", 'export { request } from "fray";');
  ({ request } = await import(join(project, "entry.js")));
  server = await startFray();
});
after(() => {
  server.close();
  rmSync(project, { recursive: true });
});

async function natively(route, body) {
  return (await fetch(`${server.url}api/${route}`, { method: "POST", body: JSON.stringify(body) })).json();
}

async function assertSameReply(route, body) {
  const [reply, native] = await Promise.all([request(route, body), natively(route, body)]);
  assert.deepEqual(reply, native);
  return reply;
}

for (const file of [...filesIn("examples", /\.yaml$/), ...filesIn("bench", /\.yaml$/)])
  test(`the merged shards of ${file} are the program's report`, async () => {
    const seed = "18446744073709551615";
    const { report } = await request("sim", { scenario: read(file), trials: 33, seed });
    const native = run(fray, "sim", inCheckout(file), "--trials", "33", "--seed", seed, "--json");
    assert.deepEqual(report, JSON.parse(native));
  });

test("so are those of a run that plays other tactics and a room too", async () => {
  const { report } = await assertSameReply("sim", { scenario });
  assert.equal(report.trials, 10000);
  assert.ok(report.play.length > 0 && report.room);
});

test("every sample is imported as it is natively", async () => {
  const samples = filesIn("tests/formats/import/samples", /\.(json|md|txt|xml|dd2vtt)$/);
  for (const file of samples) await assertSameReply("import", { text: read(file) });
  assert.ok((await request("import", { text: read("tests/formats/import/samples/newer.md") })).ok);
});

test("the other routes reply as the server does", async () => {
  const pack = "sides: [[{creature: knight}], [{creature: wolf, count: 2}]]";
  for (const [route, body] of [
    ["list", { kind: "creatures" }],
    ["show", { id: "fireball" }],
    ["read", { text: "name: Ünïcödé 🐉" }],
    ["character", { choices: { class: "wizard", level: 20 } }],
    ["layout", { scenario }],
    ["watch", { scenario: read("examples/dragon.yaml"), trial: 7 }],
    ["day", { day: read("examples/days/barrow.yaml"), trials: 10 }],
    ["balance", { scenario: pack, win: 0.5, trials: 200 }],
    ["advise", { scenario: pack, trials: 40 }],
    ["open", { scenario: `${scenario}\norder: [guard, wolf]` }],
    ["play", { fight: 1, request: { do: "end_turn", actor: "guard" } }],
    ["close", { fight: 1 }],
  ])
    assert.equal((await assertSameReply(route, body)).ok, true, route);
});

test("and refuse as it does", async () => {
  for (const [route, body] of [
    ["nowhere", {}],
    ["sim", []],
    ["sim", null],
    ["sim", {}],
    ["sim", { scenario, trials: "many" }],
    ["sim", { scenario, trials: 0 }],
    ["sim", { scenario, trials: 1e9 }],
    ["sim", { scenario: "sides: [[{creature: gobiln}], [{creature: wolf}]]" }],
    ["layout", { scenario: `include: [party.yaml]\n${scenario}` }],
    ["read", { text: "[".repeat(100000) }],
    ["play", { fight: 99, request: { ask: "save" } }],
  ])
    assert.equal((await assertSameReply(route, body)).ok, false, route);
});

test("work tells its progress, and gives way to cancel and to newer work", async () => {
  const long = { scenario: read("examples/dragon.yaml"), trials: 200000, channel: "a" };
  const older = request("sim", long);
  while (!(await request("progress", { channel: "a" })).share) await new Promise((go) => setTimeout(go, 20));
  const newer = request("advise", long);
  assert.equal((await older).error.code, "cancelled");
  await request("cancel", { channel: "a" });
  assert.equal((await newer).error.code, "cancelled");
  assert.equal((await request("progress", { channel: "a" })).share, null);
  const { report } = await request("sim", { ...long, within_ms: 100 });
  assert.ok(report.cancelled && report.trials < long.trials);
});

test("more requests than workers all get their own answers", async () => {
  const seeds = [...Array(20).keys()];
  const replies = await Promise.all(seeds.map((seed) => request("sim", { scenario, seed, trials: 40 })));
  assert.deepEqual(
    replies.map(({ report }) => Number(report.seed)),
    seeds,
  );
});

test("the README's example runs, ends by itself, and has sound types", () => {
  const example = read("web/npm/README.md").match(/```js\n(.*?)```/s)[1];
  assert.match(run("node", "--input-type=module", "--eval", example), /for party, winning/);
  save("example.ts", `${example}// @ts-expect-error: there is no scenario\nrequest("sim", { trials: 1 });\n`);
  run(inCheckout("web/node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "example.ts");
});

test("it works in a browser, as it is and through a bundler", async (t) => {
  const outfile = join(project, "node_modules/fray/bundled.js");
  buildSync({ entryPoints: [join(project, "entry.js")], bundle: true, format: "esm", outfile });
  save("index.html", "<!doctype html>");
  const files = await host(project);
  const site = await start("serve");
  t.after(() => (files.close(), site.stop()));
  const page = await site.browser.newPage();
  await page.goto(files.url);
  const body = { scenario, trials: 100 };
  for (const entry of ["./node_modules/fray/index.js", "./node_modules/fray/bundled.js"]) {
    const ask = async ([entry, body]) => (await import(entry)).request("sim", body);
    assert.deepEqual(await page.evaluate(ask, [entry, body]), await natively("sim", body));
  }
});
