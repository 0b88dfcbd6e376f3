import { GroupStanding, HouseRulesNotice, useKnownGroups, wayOptions } from "../../groups";
import { t, text } from "../../i18n";
import { NameField } from "../../joining/NameField";
import type { Seat } from "../../transport";
import { Card, Choice, ErrorNotice, Field } from "../../ui";
import type { Plan } from "./plan";

function GroupFields({ plan }: { plan: Plan }) {
  const groups = useKnownGroups();
  return (
    <>
      {groups.length > 0 && (
        <Field label={t("together:what.whichGroup")}>
          {(control) => (
            <select
              {...control}
              value={plan.groupId}
              onChange={(event) => plan.wish({ groupId: event.currentTarget.value })}
            >
              {groups.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
              <option value="">{t("together:what.newGroup")}</option>
            </select>
          )}
        </Field>
      )}
      {plan.groupId === "" && (
        <NameField
          label={t("together:what.groupName")}
          value={plan.newName}
          onChange={(newName) => plan.wish({ newName })}
        />
      )}
      <Choice
        label={t("groups:modes.label")}
        hint={t(`groups:modeHints.${plan.mode}`)}
        options={wayOptions(plan.ways)}
        value={plan.mode}
        onChange={(mode) => plan.wish({ mode })}
      />
      <GroupStanding group={plan.standing} />
    </>
  );
}

interface PlanCardProps {
  plan: Plan;
  /** Who could be named as the first player. */
  candidates: { value: Seat; label: string }[];
}

/** Asks what to play. Every answer has a default, so a table in a hurry can ignore it. */
export function PlanCard({ plan, candidates }: PlanCardProps) {
  if (plan.challenge) {
    const mode = t(`challenges:${plan.challenge.kind}.title`);
    return (
      <Card title={t("together:what.title")}>
        <p>{t("room:forGroup", { name: plan.groupName, mode })}</p>
      </Card>
    );
  }
  return (
    <Card title={t("together:what.title")}>
      <Choice
        label={t("together:what.kind")}
        options={[
          { value: "group", label: t("together:what.group") },
          { value: "single", label: t("together:what.single") },
        ]}
        value={plan.kept ? "group" : "single"}
        onChange={(kind) => plan.wish({ kept: kind === "group" })}
      />
      {plan.kept && <GroupFields plan={plan} />}
      {plan.picksScenario && (
        <Field label={t("together:what.scenario")}>
          {(control) => (
            <select
              {...control}
              value={plan.scenario}
              onChange={(event) => plan.wish({ scenario: Number(event.currentTarget.value) })}
            >
              {plan.scenarios.map(({ number, name }) => (
                <option key={number} value={number}>
                  {`${number}. ${text(name)}`}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
      {plan.forTheTable && <HouseRulesNotice group={plan.standing} scenario={plan.forTheTable} />}
      {plan.asksFirst && (
        <Choice<Plan["first"]>
          label={t("together:first.question")}
          options={[{ value: "lots", label: t("together:first.lots") }, ...candidates]}
          value={plan.first}
          onChange={(first) => plan.wish({ first })}
        />
      )}
      <ErrorNotice error={plan.error} />
    </Card>
  );
}
