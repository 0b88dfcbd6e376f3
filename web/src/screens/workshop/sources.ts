/** Where the workshop's scenarios and odds come from. */

import { playAlone } from "../../game/start";
import { getGroup, type KnownGroup, knownGroups } from "../../groups";
import { t, text } from "../../i18n";
import { ApiError, getScenarios, type Rolls } from "../../transport";
import { drafts } from "./drafts";
import { type Design, withOdds } from "./scenario";

export const isCampaignNumber = (source: string) => /^\d+$/.test(source);

export const designName = (design: Design) => text(design.name) || t("workshop:unnamed");

export interface Source {
  /** A draft's ID or a campaign number. */
  key: string;
  label: string;
  design: Design;
}

export function draftSources(): Source[] {
  return drafts.get().map(({ id, design }) => ({ key: id, label: designName(design), design }));
}

export async function campaignSources(): Promise<Source[]> {
  return (await getScenarios()).map(({ number, name, scenario }) => ({
    key: `${number}`,
    label: `${number}. ${text(name)}`,
    design: scenario as Design,
  }));
}

export async function loadDesign(key: string): Promise<Design> {
  const sources = isCampaignNumber(key) ? await campaignSources() : draftSources();
  const found = sources.find((source) => source.key === key);
  if (!found) throw new ApiError(404, { error: "no_such_draft", message: "no such scenario" });
  return found.design;
}

/** Where the back arrow leads from a screen about this source. */
export const homeOf = (key: string) =>
  drafts.get().some(({ id }) => id === key) ? `#/workshop/edit/${key}` : "#/workshop";

export interface CountedOdds {
  group: KnownGroup;
  rolls: Rolls;
}

/** The tallies saved by this device's groups. A group that cannot be reached has none. */
export async function countedOdds(groups = knownGroups.get()): Promise<CountedOdds[]> {
  const saved = groups.map(async (group) => {
    const rolls = (await getGroup(group).catch(() => null))?.rolls;
    return rolls ? [{ group, rolls }] : [];
  });
  return (await Promise.all(saved)).flat();
}

/** A game with two bots, with the odds of the group that played here last. */
export async function playDesign(design: Design): Promise<void> {
  const [counted] = await countedOdds(knownGroups.get().slice(0, 1));
  await playAlone({ scenario: withOdds(design, counted?.rolls), first: "lots" }, "workshop");
}
