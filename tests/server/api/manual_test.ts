import assert from "node:assert/strict";
import { testOnSqlite } from "../databases.ts";
import { runServer } from "../server_process.ts";

const ROOT = new URL("../../..", import.meta.url);
const MANUAL = Deno.readTextFileSync(new URL("docs/api.md", ROOT));

testOnSqlite("the manual's curl examples give the answers that it shows", async (where) => {
  await using server = await runServer(where);
  const script = Array.from(MANUAL.matchAll(/```sh\n(.*?)```/gs), ([, block]) => block).join("");
  const shown = script.match(/(?<=^# ).*/gm);
  const { stdout, stderr } = await new Deno.Command("sh", {
    args: ["-ec", script.replace(/^# .*/gm, "echo")],
    cwd: ROOT,
    env: { API: `${server.origin}/api/v1`, no_proxy: "127.0.0.1" },
  }).output();
  const answers = new TextDecoder().decode(stdout).trimEnd().split("\n");
  assert.equal(answers.length, shown.length, new TextDecoder().decode(stderr));
  for (const [at, answer] of answers.entries()) {
    assert.match(answer, new RegExp(`^${shown[at].split("…").map(RegExp.escape).join(".+")}$`));
  }
});

testOnSqlite("OpenAPI describes the manual's routes, from the schemas", async (where) => {
  await using server = await runServer(where);
  const { openapi, paths } = await server.read("/openapi.json");
  assert.equal(openapi, "3.1.0");
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) =>
      `${method.toUpperCase()} ${
        path.replace("/api/v1", "").replace(/{(\w+)}/g, (_, name) => name.toUpperCase())
      }`
    )
  );
  assert.deepEqual(described.sort(), MANUAL.match(/(?<=^\| `)[A-Z]+ \/[^`]+/gm).sort());

  const { requestBody, responses } = paths["/api/v1/runs"].post;
  assert.deepEqual(requestBody.content["application/json"].schema.required, ["replay"]);
  assert.equal(responses[201].content["application/json"].schema.properties.score.type, "integer");
  const { parameters } = paths["/api/v1/boards/{game}/{mode}"].get;
  assert.deepEqual(
    parameters.filter((parameter) => parameter.in === "query").map(({ name }) => name).sort(),
    MANUAL.match(/(?<=^\| `)[a-z]+(?=`)/gm).sort(),
  );
});
