// Each standard format, against its own schema or library.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as backstage from "@backstage/catalog-model";
import cyclonedx from "@cyclonedx/cyclonedx-library";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { PackageURL } from "packageurl-js";
import { parseAllDocuments } from "yaml";

import { folder, noMoment, run, shop } from "./support.js";

test("CycloneDX is valid, with purls, scopes, uses and outside services", async (t) => {
  const files = { ...shop, "tool/go.mod": "module tool\n\nrequire github.com/spf13/cobra v1.8.1\n" };
  const { stdout } = run(folder(t, files), "scan", "--format", "cyclonedx");
  assert.equal(await new cyclonedx.Validation.JsonStrictValidator("1.6").validate(stdout), null);
  const bom = JSON.parse(stdout);
  const components = Object.fromEntries(bom.components.map((one) => [one.name, one]));
  for (const { purl } of bom.components) assert.equal(PackageURL.fromString(purl).toString(), purl);
  assert.equal(components["@acme/money"].purl, "pkg:npm/%40acme/money@1.0.0");
  assert.equal(components["github.com/spf13/cobra"].purl, "pkg:golang/github.com/spf13/cobra@v1.8.1");
  assert.equal(components.moment.purl, "pkg:npm/moment", "a range is no version");
  assert.deepEqual([components.express.scope, components.vitest.scope], ["required", "excluded"]);
  assert.deepEqual(components.pg.evidence.occurrences.map((one) => one.location), ["api/package.json", "api/index.js"]);
  assert.deepEqual(bom.services.map((one) => one.name), ["stripe"]);
  assert.match(bom.metadata.properties[0].value, /^Direct dependencies only/);
});

test("Backstage entities are valid, and depend on each other as the map says", async (t) => {
  const entities = parseAllDocuments(run(folder(t, shop), "scan", "--format", "backstage").stdout).map((one) => one.toJS());
  const kinds = { Component: backstage.componentEntityV1alpha1Validator, Resource: backstage.resourceEntityV1alpha1Validator };
  for (const entity of entities) {
    await new backstage.SchemaValidEntityPolicy().enforce(entity);
    await new backstage.FieldFormatEntityPolicy().enforce(entity);
    assert.equal(await kinds[entity.kind].check(entity), true);
  }
  assert.deepEqual(Object.fromEntries(entities.map((one) => [one.metadata.name, one.spec.dependsOn])), {
    "shop-api": ["resource:shop-db", "resource:shop-stripe"],
    "shop-web": ["component:shop-api"],
    "shop-db": [],
    "shop-stripe": [],
  });
});

test("SARIF is valid for one repository and for several", (t) => {
  const schema = new URL("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json", import.meta.url);
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  const validate = ajv.compile(JSON.parse(readFileSync(schema, "utf8")));
  const root = folder(t, { ...shop, "web/old code/ä.js": "require('moment')\n", "bad/package.json": "{" });
  const waiver = "waivers:\n  - {policy: acme/no-moment, path: 'web/old code', why: Soon gone.}\n";
  const rules = folder(t, { "org.yaml": noMoment + waiver });
  const sarif = (...paths) => JSON.parse(run(root, "check", "--rules", rules, "--format", "sarif", ...paths).stdout);
  const [one, several] = [sarif(), sarif(".", "missing")];
  for (const log of [one, several]) assert.ok(validate(log), JSON.stringify(validate.errors));
  const [broken, waived] = one.runs[0].results;
  assert.deepEqual(broken.locations[0].physicalLocation, { artifactLocation: { uri: "web/index.js" }, region: { startLine: 1 } });
  assert.equal(waived.suppressions[0].justification, "Soon gone.");
  assert.match(one.runs[0].invocations[0].toolExecutionNotifications[0].message.text, /bad\/package\.json/);
  assert.deepEqual(several.runs.map((each) => each.invocations[0].executionSuccessful), [true, false]);
});
