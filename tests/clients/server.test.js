// The server, through the official TypeScript client.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

import { binary, commit, folder, noMoment, shop, write } from "./support.js";

async function connect(t, ...args) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: binary, args: ["mcp", ...args] }));
  t.after(() => client.close());
  const call = async (name, args, isError) => {
    const result = await client.callTool({ name, arguments: args });
    assert.equal(result.isError, isError, result.content[0].text);
    return result.content[0].text;
  };
  return { client, ask: (name, args = {}) => call(name, args, false), fail: (name, args = {}) => call(name, args, true) };
}

test("every tool is described, read-only and answers", async (t) => {
  const root = folder(t, { ...shop, ".stackproof/rules/team.yaml": noMoment });
  commit(root);
  write(root, { "api/index.js": `${shop["api/index.js"]}app.delete('/orders/:id', (req, res) => res.end())\n` });
  const { client, ask } = await connect(t, root);
  const calls = {
    brief: [{ unit: "api/index.js" }, /api → db/],
    report: [{ report: "run" }, /DATABASE_URL/],
    facts: [{ kind: "route", contains: "delete" }, /1 of 2 facts/],
    query: [{ expression: "npm:express >= 4" }, /true/],
    explain: [{ subject: "postgres" }, /asserted/],
    check: [{}, /web\/index\.js:1/],
    diff: [{ old: "HEAD" }, /DELETE \/orders\/:id/],
  };
  const { tools } = await client.listTools();
  assert.deepEqual(tools.map((tool) => tool.name), Object.keys(calls));
  for (const { name, description, annotations } of tools) {
    assert.ok(description.length > 40 && annotations.readOnlyHint, name);
    const text = await ask(name, calls[name][0]);
    assert.match(text, calls[name][1]);
    assert.match(text, /^<(repository-data-\w+)>\n[^]*<\/\1>$/);
    assert.doesNotMatch(text, /hunter2/);
  }
});

test("a long answer comes in bounded pages, and a cursor ends with its answer", async (t) => {
  const routes = Array.from({ length: 400 }, (_, number) => `app.get('/page-${number}', (req, res) => res.end())\n`);
  const root = folder(t, { ...shop, "api/index.js": shop["api/index.js"] + routes.join("") });
  const { ask, fail } = await connect(t, root);
  const next = (text) => text.match(/"cursor": "([\w-]+)"\.$/)?.[1];
  const pages = [await ask("facts", { kind: "route" })];
  while (next(pages.at(-1))) pages.push(await ask("facts", { kind: "route", cursor: next(pages.at(-1)) }));
  assert.ok(pages.length > 1 && pages.every((page) => page.length < 17000));
  assert.equal(pages.join("").match(/^route +\/page-/gm).length, 400);
  write(root, { "api/index.js": shop["api/index.js"] });
  assert.match(await fail("facts", { kind: "route", cursor: next(pages[0]) }), /another answer/);
});

test("changed files and packs are seen, and a broken pack is an error until it is mended", async (t) => {
  const [root, rules] = [folder(t, shop), folder(t, { "org.yaml": "policies: [" })];
  const { ask, fail } = await connect(t, root, "--rules", rules);
  assert.match(await fail("brief"), /org\.yaml/);
  write(rules, { "org.yaml": noMoment });
  assert.match(await ask("check"), /Failed/);
  write(root, { "web/index.js": "" });
  assert.match(await ask("check"), /Passed/);
  write(rules, { "org.yaml": noMoment.replace("use:moment", "use:pg") });
  assert.match(await ask("check"), /Failed/);
});

test("a bad argument is a tool error, and nothing outside the root is in reach", async (t) => {
  const root = folder(t, shop);
  commit(root);
  const { ask, fail } = await connect(t, join(root, "api"));
  assert.match(await fail("report", { report: "mop" }), /map/);
  assert.match(await fail("brief", { path: ".." }), /unknown field/);
  assert.match(await fail("query", { expression: "claim:stack.databases=postgress" }), /did you mean `postgres`/);
  assert.match(await fail("nothing"), /there is no tool/);
  for (const unit of ["../web", join(root, "web")]) assert.match(await fail("brief", { unit }), /no unit/);
  assert.match(await fail("diff", { old: join(root, "web") }), /no revision/);
  assert.match(await ask("diff", { old: "HEAD" }), /No change/);
  assert.doesNotMatch(await ask("brief"), /moment/);
});
