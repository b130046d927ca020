/**
 * Stands in for the `tailscale` command, on 127.0.0.1. What it prints follows Tailscale's
 * cmd/tailscale/cli/serve_v2.go, and the headers that it adds follow ipn/ipnlocal/serve.go.
 * `STAND_IN` says what goes wrong, and `STAND_IN_PORT` where its funnel listens.
 */

import { createServer, request } from "node:http";

const NAME = "arcade.localhost";
const trouble = Deno.env.get("STAND_IN");
const [command, port] = Deno.args;

function fail(message) {
  console.error(message);
  Deno.exit(1);
}

if (trouble === "no-daemon") fail("failed to connect to local tailscaled");
if (command === "status") {
  const BackendState = ["NeedsLogin", "Stopped"].includes(trouble) ? trouble : "Running";
  console.log(JSON.stringify({ BackendState, Self: { DNSName: `${NAME}.` } }));
  Deno.exit(0);
}
if (trouble === "not-operator") fail("sending serve config: Access denied: serve config denied");
if (trouble === "taken") fail("foreground already exists under this port");
if (trouble === "not-allowed") {
  console.log(
    "\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n\n  http://127.0.0.1/f",
  );
  Deno.exit(0);
}

createServer((incoming, outgoing) => {
  if (incoming.url === "/stand-in/quit") fail("tailscaled has gone");
  const headers = {
    ...incoming.headers,
    host: NAME,
    "x-forwarded-host": NAME,
    "x-forwarded-proto": "https",
    "x-forwarded-for": "192.0.2.7",
    "tailscale-funnel-request": "?1",
  };
  const { method, url: path } = incoming;
  incoming.pipe(request({ host: "127.0.0.1", port, method, path, headers }, (answer) => {
    answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
  }));
}).listen(Number(Deno.env.get("STAND_IN_PORT")), "127.0.0.1", () => {
  console.log(
    `Available on the internet:\n\nhttps://${NAME}/\n|-- proxy http://127.0.0.1:${port}\n`,
  );
  console.log("Press Ctrl+C to exit.");
});
