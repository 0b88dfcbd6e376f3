import { useState } from "preact/hooks";
import { navigate, type ScreenProps } from "../../app";
import { Portrait } from "../../art";
import { t } from "../../i18n";
import { lastNames, NameField, rememberNames } from "../../joining/NameField";
import { settings } from "../../settings";
import { openRoom, SEATS } from "../../transport";
import { Card, Choice, Page } from "../../ui";
import { PlanCard } from "./PlanCard";
import { usePlan } from "./plan";
import { SetupForm } from "./SetupForm";

/** Opens a room whose people all sit at this device. */
export default function Pass({ query }: ScreenProps) {
  const plan = usePlan(query);
  const [count, setCount] = useState(3);
  const [typed, setTyped] = useState(lastNames);
  const seats = SEATS.slice(0, count);
  const label = (seat: number) => t("together:pass.player", { number: seat + 1 });
  const nameAt = (seat: number) => typed[seat]?.trim() || label(seat);

  async function start() {
    const third = count === 3 ? "human" : settings.get().bots;
    const code = await openRoom(
      { ...(await plan.commit()), seats: ["human", "human", third] },
      seats.map(nameAt),
    );
    rememberNames(seats.map((seat) => typed[seat]?.trim() ?? ""));
    navigate(`/room/${code}`, { replace: true });
  }

  return (
    <Page title={t("together:pass.title")}>
      <SetupForm submit={t("together:pass.start")} onSubmit={start}>
        <Card title={t("together:pass.who")}>
          <Choice
            label={t("together:pass.count")}
            hint={t("together:pass.order")}
            options={[
              { value: 3, label: t("together:pass.three") },
              { value: 2, label: t("together:pass.two") },
            ]}
            value={count}
            onChange={(people) => {
              setCount(people);
              if (plan.first === 2) plan.wish({ first: "lots" });
            }}
          />
          <div class="setup-names">
            {seats.map((seat) => (
              <div key={seat} class="setup-lead">
                <Portrait of={seat} />
                <NameField
                  optional
                  label={label(seat)}
                  value={typed[seat] ?? ""}
                  onChange={(name) =>
                    setTyped((old) =>
                      SEATS.map((other) => (other === seat ? name : (old[other] ?? ""))),
                    )
                  }
                />
              </div>
            ))}
          </div>
        </Card>
        <PlanCard
          plan={plan}
          candidates={seats.map((seat) => ({ value: seat, label: nameAt(seat) }))}
        />
      </SetupForm>
    </Page>
  );
}
