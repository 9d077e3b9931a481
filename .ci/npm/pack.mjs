// Packs one platform's binary, and the `stackproof` package that depends on every platform's.
//
//   node .ci/npm/pack.mjs OUT_DIR PLATFORM BINARY

import { execSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const PLATFORMS = ["darwin-arm64", "darwin-x64", "linux-arm64", "linux-x64", "win32-x64"];
const root = fileURLToPath(new URL("../..", import.meta.url));
const [out, platform, binary] = process.argv.slice(2);
if (!binary || !PLATFORMS.includes(platform)) {
  console.error(`usage: pack.mjs OUT_DIR ${PLATFORMS.join("|")} BINARY`);
  process.exit(2);
}

/** @type {{version: string, description: string, license: string}} */
const { version, description, license } = JSON.parse(
  execSync("cargo metadata --no-deps --format-version 1", { cwd: root, encoding: "utf8" }),
).packages[0];

/**
 * @param {object} manifest what this package adds to the common keys
 * @param {string} program the file that it runs
 * @param {string} name that file's name in the package
 * @returns {void}
 */
function pack(manifest, program, name) {
  const folder = mkdtempSync(join(tmpdir(), "stackproof-"));
  for (const file of ["README.md", "LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(join(root, file), join(folder, file));
  copyFileSync(program, join(folder, name));
  chmodSync(join(folder, name), 0o755);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, version, description, license }, null, 2));
  const env = { ...process.env, npm_config_pack_destination: resolve(out) };
  execSync("npm pack --silent", { cwd: folder, env, stdio: "inherit" });
  rmSync(folder, { recursive: true });
}

mkdirSync(out, { recursive: true });
const [os, cpu] = platform.split("-");
const libc = os === "linux" ? ["glibc"] : undefined;
pack({ name: `stackproof-${platform}`, os: [os], cpu: [cpu], libc }, binary, os === "win32" ? "stackproof.exe" : "stackproof");
const optionalDependencies = Object.fromEntries(PLATFORMS.map((one) => [`stackproof-${one}`, version]));
const launcher = { name: "stackproof", bin: { stackproof: "stackproof.cjs" }, engines: { node: ">=18" }, optionalDependencies };
pack(launcher, join(root, ".ci/npm/stackproof.cjs"), "stackproof.cjs");
