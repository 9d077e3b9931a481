#!/usr/bin/env node
// Runs the binary from the one platform package that npm installed.
"use strict";

const { spawn } = require("node:child_process");

/** @returns {string} */
function findBinary() {
  const name = `stackproof-${process.platform}-${process.arch}`;
  try {
    return require.resolve(`${name}/stackproof${process.platform === "win32" ? ".exe" : ""}`);
  } catch {
    console.error(`error: the package ${name} is not installed`);
    console.error("  help: install with optional dependencies; on a platform that has no package, build it with cargo");
    process.exit(2);
  }
}

const child = spawn(findBinary(), process.argv.slice(2), { stdio: "inherit" });
// A client that stops the server signals only this process.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => child.kill(signal));
}
child.on("error", (error) => {
  console.error(`error: cannot start stackproof: ${error.message}`);
  process.exit(2);
});
child.on("exit", (code) => process.exit(code ?? 2));
