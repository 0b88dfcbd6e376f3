import { BriefingView, scenarioTitle } from "../../board";
import type { RoomState } from "../../transport";
import { Card } from "../../ui";

/** What the room is about to play, to read while the others arrive. */
export function ScenarioCard({ state: { briefing, number } }: { state: RoomState }) {
  return (
    <Card title={scenarioTitle(briefing, number)}>
      <BriefingView briefing={briefing} />
    </Card>
  );
}
