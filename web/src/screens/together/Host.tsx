import { useState } from "preact/hooks";
import { navigate, type ScreenProps } from "../../app";
import { Emblem } from "../../art";
import { t } from "../../i18n";
import { lastNames, NameField, rememberNames } from "../../joining/NameField";
import { openRoom } from "../../transport";
import { Card, Checkbox, Page } from "../../ui";
import { PlanCard } from "./PlanCard";
import { usePlan } from "./plan";
import { SetupForm } from "./SetupForm";

/** Opens a room for people at several devices. */
export default function Host({ query }: ScreenProps) {
  const plan = usePlan(query);
  const [name, setName] = useState(() => lastNames()[0] ?? "");
  const [watching, setWatching] = useState(false);

  async function open() {
    const names = watching ? [] : [name.trim()];
    const code = await openRoom(
      { ...(await plan.commit()), seats: ["human", "human", "human"] },
      names,
    );
    rememberNames(names);
    navigate(`/${watching ? "watch" : "room"}/${code}`, { replace: true });
  }

  const guest = t("together:first.guest");
  return (
    <Page title={t("together:host.title")}>
      <SetupForm submit={t("together:host.open")} onSubmit={open}>
        <Card>
          <p class="setup-lead">
            <Emblem name="people" />
            {t("together:host.next")}
          </p>
          {!watching && <NameField value={name} onChange={setName} />}
          <Checkbox
            label={t("together:host.tv")}
            checked={watching}
            onChange={(checked) => {
              setWatching(checked);
              plan.wish({ first: "lots" });
            }}
          />
        </Card>
        <PlanCard
          plan={plan}
          candidates={
            watching
              ? [{ value: 0, label: guest }]
              : [
                  { value: 0, label: t("together:first.me") },
                  { value: 1, label: guest },
                ]
          }
        />
      </SetupForm>
    </Page>
  );
}
