// The GitHub Action's step and the npm packages, as their users get them.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { parse } from "yaml";

import { binary, checkout, commit, folder, noMoment, shop, write } from "./support.js";

const action = parse(readFileSync(join(checkout, "action.yml"), "utf8"));

/** Runs the gate's step as a runner would. */
function gate(t, root, inputs) {
  const [step, temp] = [action.runs.steps.at(-1), folder(t, { summary: "", output: "" })];
  const given = { path: ".", "sarif-file": "stackproof.sarif", binary, ...inputs };
  const env = Object.entries(step.env).map(([name, text]) => [name, given[text.match(/inputs\.([\w-]+)/)[1]] ?? ""]);
  const runner = { GITHUB_ACTION_PATH: checkout, GITHUB_STEP_SUMMARY: join(temp, "summary"), GITHUB_OUTPUT: join(temp, "output") };
  const done = spawnSync("bash", ["-ec", step.run], { cwd: root, env: { PATH: process.env.PATH, ...runner, ...Object.fromEntries(env) } });
  return { status: done.status, summary: readFileSync(runner.GITHUB_STEP_SUMMARY, "utf8") };
}

test("the Action writes the diff and the SARIF, and fails only on what is new", (t) => {
  const root = folder(t, { ...shop, "our packs/$HOME *.yaml": noMoment });
  commit(root);
  const inputs = { rules: "our packs/$HOME *.yaml\n", since: "main...", "sarif-file": "out put/a.sarif" };
  assert.equal(gate(t, root, inputs).status, 0);
  write(root, { "web/more.js": "require('moment')\nfetch(process.env.MAIL_URL)\n" });
  const { status, summary } = gate(t, root, inputs);
  assert.equal(status, 1);
  assert.match(summary, /MAIL_URL[^]*Use dayjs/);
  assert.equal(JSON.parse(readFileSync(join(root, "out put/a.sarif"), "utf8")).runs[0].results.length, 1);
  assert.equal(gate(t, root, { ...inputs, since: "main; touch ran" }).status, 2);
  assert.equal(existsSync(join(root, "ran")), false);
  for (const step of action.runs.steps) assert.doesNotMatch(step.run, /\$\{\{/);
});

test("the npm packages install with no download or script, and pass on the exit status", (t) => {
  const [packages, app] = [folder(t), folder(t, { "package.json": {} })];
  execFileSync("node", [join(checkout, ".ci/npm/pack.mjs"), packages, `${process.platform}-${process.arch}`, binary]);
  const archives = readdirSync(packages).map((name) => join(packages, name));
  execFileSync("npm", ["install", "--offline", "--ignore-scripts", "--no-audit", "--cache", folder(t), ...archives], { cwd: app });
  const query = (expression) => spawnSync(join(app, "node_modules/.bin/stackproof"), ["query", expression, folder(t, shop)]).status;
  assert.deepEqual([query("use:pg"), query("use:mysql2"), query("usse:pg")], [0, 1, 2]);
});
