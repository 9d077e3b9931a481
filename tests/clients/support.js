// Temporary repositories, and the binary that `cargo test` built.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.STACKPROOF_BINARY ?? join(checkout, "target/debug/stackproof");

export function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), typeof content === "string" ? content : JSON.stringify(content, null, 2));
  }
}

/** A folder that goes when the test ends. */
export function folder(t, files = {}) {
  const root = mkdtempSync(join(tmpdir(), "stackproof-"));
  t.after(() => rmSync(root, { recursive: true }));
  write(root, files);
  return root;
}

export function commit(root) {
  const settings = ["-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "init.defaultBranch=main"];
  for (const args of [["init", "-q"], ["add", "-A"], ["commit", "-qm", "state"]]) {
    execFileSync("git", [...settings, ...args], { cwd: root, env: { PATH: process.env.PATH } });
  }
}

export function run(root, ...args) {
  return spawnSync(binary, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Two services, a store and an outside service. */
export const shop = {
  "package.json": { name: "shop", private: true, workspaces: ["web", "api"] },
  "compose.yaml": `services:
  web: {build: ./web, environment: {API_URL: 'http://api:3000'}}
  api: {build: ./api, environment: {DATABASE_URL: 'postgres://shop:hunter2@db/shop'}}
  db: {image: 'postgres:17'}
`,
  "web/package.json": { name: "web", scripts: { start: "node index.js" }, dependencies: { moment: "^2.29.0" } },
  "web/index.js": "const moment = require('moment')\nfetch(process.env.API_URL)\n",
  "api/package.json": {
    name: "api",
    scripts: { start: "node index.js", test: "vitest" },
    dependencies: { express: "4.19.2", pg: "8.13.0", stripe: "17.0.0", "@acme/money": "1.0.0" },
    devDependencies: { vitest: "2.1.0" },
  },
  "api/index.js": `const express = require('express')
const { Pool } = require('pg')
const stripe = require('stripe')(process.env.STRIPE_KEY)
const pool = new Pool({ connectionString: process.env.DATABASE_URL })
const app = express()
app.get('/orders/:id', (req, res) => res.end())
app.listen(3000)
`,
};

export const noMoment = "policies:\n  - {id: acme/no-moment, forbid: 'use:moment', message: Use dayjs.}\n";
