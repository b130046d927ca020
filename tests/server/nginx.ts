/** A real nginx on 127.0.0.1, in front of a server, as deploy/nginx.conf sets it up. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "./client.ts";
import { tempFolder } from "./databases.ts";
import { freePort } from "./postgres_cluster.ts";

const NGINX = ["/usr/sbin/nginx", "/usr/local/bin/nginx", "/opt/homebrew/bin/nginx"].find(
  existsSync,
);

/** Runs `register`, which defines a test, or else notes that test as skipped. */
export function withNginx(name, register) {
  if (NGINX) register(name);
  else Deno.test.ignore(`${name} (skipped, since nginx is not installed)`, () => {});
}

export const PASSWORD = { username: "club", password: "sesame" };

/** What may be added to the `server` block. */
export const GATES = {
  password: "auth_basic Club; auth_basic_user_file users;",
  /** A login that asks nothing, and leads back to the page that was wanted. */
  cookie: `absolute_redirect off;
    set $let_in $cookie_login;
    if ($uri ~ ^/gate) { set $let_in yes; }
    if ($let_in != yes) { return 302 /gate$request_uri; }
    location /gate { default_type text/html; return 200 '<a href="/gate-in$request_uri">Enter</a>'; }
    location /gate-in { add_header Set-Cookie "login=yes; Path=/"; rewrite ^/gate-in/gate(.*) $1 redirect; }`,
};

/** `change` may alter the deployed file's text. */
export async function startNginx(
  upstream,
  { gate = "", change = (text) => text, port = freePort() } = {},
) {
  const folder = tempFolder();
  const location = Deno.readTextFileSync(new URL("../../deploy/nginx.conf", import.meta.url))
    .replace("http://127.0.0.1:8000", upstream);
  const temps = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) =>
    `${name}_temp_path ${name};`
  );
  Deno.writeTextFileSync(
    join(folder.path, "users"),
    `${PASSWORD.username}:{PLAIN}${PASSWORD.password}\n`,
  );
  Deno.writeTextFileSync(
    join(folder.path, "nginx.conf"),
    `daemon off; master_process off; pid pid; error_log stderr crit; events {}
    http { access_log off; ${temps.join(" ")}
      server { listen 127.0.0.1:${port}; ${gate}\n${change(location)} } }`,
  );
  const args = ["-e", "stderr", "-p", folder.path, "-c", "nginx.conf"];
  const child = new Deno.Command(NGINX, { args }).spawn();
  await eventually(async () => (await Deno.connect({ hostname: "127.0.0.1", port })).close());
  return {
    origin: `http://127.0.0.1:${port}`,
    async [Symbol.asyncDispose]() {
      await child[Symbol.asyncDispose]();
      folder[Symbol.dispose]();
    },
  };
}
