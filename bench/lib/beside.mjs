// The heavy neighbour of bench/load.mjs: `beside.mjs import|campaign URL`.

import { setTimeout as delay } from "node:timers/promises";
import { largestCampaign, largestSave } from "./groups.mjs";

const [kind, url] = process.argv.slice(2);

async function send(method, path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const sent = body === undefined || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const response = await fetch(url + path, { method, headers, body: sent });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response;
}

const ask = async (...request) => (await send(...request)).json();

/** An address may import this much three times, and then once in ten minutes. */
async function importGroups() {
  const save = Buffer.from(largestSave());
  await delay(4000);
  for (let time = 0; time < 3; time++) {
    const { id, secret } = await ask("POST", "/api/groups/import", save);
    await (await send("GET", `/api/groups/${id}/export`, undefined, secret)).arrayBuffer();
    await ask("DELETE", `/api/groups/${id}`, undefined, secret);
  }
}

async function changeCampaign() {
  const { id, secret } = await ask("POST", "/api/groups", { name: "Many" });
  const files = largestCampaign();
  for (let time = 0; ; time++) {
    files[0].text = files[0].text.replace(/name = ".*"/, `name = "Take ${time}"`);
    await ask("PUT", `/api/groups/${id}/campaign`, { files }, secret);
    await ask("PATCH", `/api/groups/${id}`, { plays_own: true }, secret);
    const seats = ["human", "human", "human"];
    const { code } = await ask("POST", "/api/rooms", { seats, group: { id, secret } });
    for (const name of ["Ana", "Bia", "Caio"]) {
      await ask("POST", `/api/rooms/${code}/seats`, { name });
    }
    await delay(200);
  }
}

await { import: importGroups, campaign: changeCampaign }[kind]();
