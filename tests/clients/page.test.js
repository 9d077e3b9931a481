// The HTML page, in headless Chromium: the one on PATH, or the program that CHROMIUM names.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { folder, run, shop } from "./support.js";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium || command -v google-chrome").toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** The page of a repository. It may load nothing and raise no error. */
async function open(t, files, options = {}) {
  const scan = run(folder(t, files), "scan", "--format", "html");
  assert.equal(scan.status, 0, scan.stderr);
  const url = pathToFileURL(join(folder(t, { "page.html": scan.stdout }), "page.html")).href;
  const page = await browser.newPage({ offline: true, ...options });
  const trouble = [];
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  t.after(() => assert.deepEqual(trouble, []));
  await page.goto(url);
  return page;
}

test("it has every part, and no value of a variable", async (t) => {
  const page = await open(t, shop);
  assert.deepEqual(await page.locator("h2").allTextContents(), ["Map", "Units", "Stores", "Routes"]);
  assert.match(await page.locator("#routes").innerText(), /GET\s+\/orders\/:id/);
  assert.match(await page.locator("#units").innerText(), /npm (run )?test/);
  assert.doesNotMatch(await page.content(), /hunter2/);
});

test("a node and a claim show their evidence by keyboard", async (t) => {
  const page = await open(t, shop);
  const api = page.locator("svg a.node[aria-label^='api,']");
  for (let presses = 0; !(await api.evaluate((node) => node === document.activeElement)); presses++) {
    assert.ok(presses < 20, "Tab does not reach the node");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  assert.match(await page.locator(".card:visible").innerText(), /db[^]*DATABASE_URL/);
  await page.locator("a.node[aria-current]").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".card:visible").waitFor({ state: "detached" });
  const claim = page.locator(".claim", { has: page.locator("summary", { hasText: "express" }) });
  assert.equal(await claim.locator(".evidence").isVisible(), false);
  await claim.locator("summary").press("Enter");
  assert.match(await claim.innerText(), /api\/index\.js:1/);
});

test("it is dark where the reader's system is", async (t) => {
  const paper = async (colorScheme) =>
    (await open(t, shop, { colorScheme })).evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await paper("light"), "rgb(255, 255, 255)");
  assert.equal(await paper("dark"), "rgb(15, 19, 24)");
});

test("with a hundred units no boxes overlap, and the filter finds one", async (t) => {
  const files = {};
  const services = {};
  for (let number = 0; number < 100; number++) {
    files[`s${number}/package.json`] = { name: `service-${number}x`, scripts: { start: "node a.js" } };
    files[`s${number}/a.js`] = "fetch(process.env.NEXT_URL)\n";
    services[`s${number}`] = { build: `./s${number}`, environment: { NEXT_URL: `http://s${number >> 2}:80` } };
  }
  const page = await open(t, { ...files, "compose.yaml": { services } });
  const boxes = await page.locator("svg .node rect").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  assert.equal(boxes.length, 100);
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.equal(boxes.some((a) => boxes.some((b) => overlap(a, b))), false);
  await page.keyboard.press("/");
  await page.keyboard.type("s73");
  assert.deepEqual(await page.locator("#units .unit:visible > summary > code").allTextContents(), ["s73"]);
});

test("markup in the repository stays text", async (t) => {
  const markup = `</title></script><b id="bold">"'`;
  const page = await open(t, {
    "package.json": { name: markup, dependencies: { express: "4.19.2" } },
    "index.js": "const app = require('express')()\napp.get('/<b>x', (req, res) => res.end())\n",
    "compose.yaml": { services: { "<b>web": { image: "nginx" } } },
  });
  assert.equal(await page.locator("h1").innerText(), markup);
  assert.equal(await page.locator("b").count(), 0);
});
