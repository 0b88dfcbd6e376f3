/** The short cuts to the end of a game whose result is already certain. */

import { t } from "../i18n";
import { Button, ErrorNotice, Notice, useAction } from "../ui";

export function StopOffer({ onStop }: { onStop: () => Promise<void> }) {
  const stop = useAction(onStop);
  if (stop.error) return <ErrorNotice error={stop.error} onRetry={stop.run} />;
  const button = (
    <Button busy={stop.busy} onClick={() => stop.run()}>
      {t("game:doomed.stop")}
    </Button>
  );
  return (
    <Notice kind="warning" action={button}>
      {t("game:doomed.text")}
    </Notice>
  );
}

export function PlayOutOffer({ busy, onPress }: { busy: boolean; onPress: () => void }) {
  const button = (
    <Button busy={busy} onClick={onPress}>
      {t("game:safe.playOut")}
    </Button>
  );
  return (
    <Notice kind="success" action={button}>
      {t("game:safe.text")}
    </Notice>
  );
}
