// An outside bot: `node careless.mjs PROGRAM` is that program's `partner`, which makes one move in
// five at random. Unlike `beginner` it plans ahead, and it slips however much is at stake.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { createInterface } from "node:readline";

function bot(name) {
  const child = spawn(process.argv[2], ["bot", "--bot", name, "--seed", "1"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const moves = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(view) {
      child.stdin.write(`${view}\n`);
      return (await moves.next()).value;
    },
    end: () => child.stdin.end(),
  };
}

const [careful, careless] = [bot("partner"), bot("random")];
for await (const view of createInterface(process.stdin)) {
  const slips = createHash("sha1").update(view).digest().readUInt16BE() % 5 === 0;
  console.log(await (slips ? careless : careful).ask(view));
}
careful.end();
careless.end();
