import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmod, copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, SAMBIKI, Server, test } from "../support/index.ts";
import { seatParty } from "./client.ts";

const run = (args: string[], options = {}) =>
  spawnSync(SAMBIKI, args, { timeout: 60_000, encoding: "utf8", ...options });

test("a second server on a folder is refused, or opens the first", async ({ server }) => {
  const second = run(["serve", "--port", "0", "--data", server.data]);
  expect(second.status).toBe(1);
  expect(second.stderr).toContain(`already in use by the server at ${server.url}`);

  const opened = join(server.data, "opened");
  await writeFile(join(server.data, "xdg-open"), `#!/bin/sh\necho "$1" >"${opened}"\n`, {
    mode: 0o755,
  });
  const env = { PATH: server.data, BROWSER: "any" };
  expect(run(["serve", "--open", "--data", server.data], { env }).status).toBe(0);
  const key = await readFile(join(server.data, "owner.key"), "utf8");
  await expect
    .poll(() => readFile(opened, "utf8").catch(() => ""))
    .toBe(`${server.url}#/owner/${key}`);
  expect(server.log).not.toContain(key.trim());
});

test("a busy default port moves for a double click alone", async ({ server }) => {
  await server.stop();
  // If another program already has the port, it is just as busy.
  const squatter = createServer();
  await new Promise((done) => squatter.on("error", done).listen(8080, "127.0.0.1", () => done(0)));
  const flags = ["serve", "--open", "--data", server.data];
  const child = spawn(SAMBIKI, flags, { env: {} });
  try {
    const [printed] = await once(child.stdout, "data");
    expect(String(printed)).toMatch(/^Sambiki is at http:\/\/127\.0\.0\.1:(?!8080)\d+\//);
    expect(run([...flags, "--port", "8080"], { env: {} }).stderr).toContain("Port 8080");
  } finally {
    child.kill();
    squatter.close();
  }
});

test("a backup of a running server restores its rooms", async ({ server }) => {
  const party = await seatParty(server, ["human", "human", "human"]);
  const restored = await Server.create();
  try {
    const backup = run(["backup", "--data", server.data, join(restored.data, "sambiki.db")]);
    expect(backup.stderr).toBe("");
    await restored.start();
    expect(await restored.api(party.path, undefined, party.tokens[0])).toMatchObject({ seat: 0 });
  } finally {
    await restored.dispose();
  }
});

test("a database that cannot be written is refused at the start", async ({ server }) => {
  await server.stop("SIGTERM");
  const folder = join(server.data, "restored");
  await mkdir(folder);
  await copyFile(join(server.data, "sambiki.db"), join(folder, "sambiki.db"));
  await Promise.all([chmod(server.data, 0o755), chmod(folder, 0o777)]);
  await chmod(join(folder, "sambiki.db"), 0o444);
  // Root may write anything, so it runs a copy as nobody.
  const program = join(server.data, "sambiki");
  await copyFile(SAMBIKI, program);
  const { status, stderr } = spawnSync(program, ["serve", "--port", "0", "--data", folder], {
    timeout: 60_000,
    ...(process.getuid?.() === 0 && { uid: 65534 }),
  });
  expect(status).toBe(1);
  expect(String(stderr)).toContain("sambiki.db cannot be written");
});
