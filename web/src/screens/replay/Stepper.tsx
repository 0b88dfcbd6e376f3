import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { duration } from "../../board/timing";
import { t } from "../../i18n";
import { Button } from "../../ui";

interface StepperProps {
  step: number;
  last: number;
  /** What happened in this step, for the slider to read out. */
  description: string;
  onStep: (step: number) => void;
}

const keys: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Stepper({ step, last, description, onStep }: StepperProps) {
  const [wantsPlay, setPlaying] = useState(false);
  const playing = wantsPlay && step < last;
  const go = (to: number) => {
    setPlaying(false);
    onStep(Math.max(0, Math.min(to, last)));
  };

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => onStep(step + 1), duration("trick"));
    return () => clearTimeout(timer);
  }, [playing, step]);

  useLayoutEffect(() => {
    const press = ({ key, target, altKey, metaKey }: KeyboardEvent) => {
      const taken = altKey || metaKey || (target as Element).closest("input, select, dialog");
      if (keys[key] && !taken) go(step + keys[key]);
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [step, last]);

  function toggle() {
    if (step === last) onStep(0);
    setPlaying(!playing);
  }

  const position = t("replay:stepOf", { step, last });
  return (
    <fieldset class="stepper" aria-label={t("replay:controls")}>
      <Button
        icon="back"
        label={t("replay:previous")}
        aria-disabled={step === 0}
        onClick={() => go(step - 1)}
      />
      <Button
        icon={playing ? "pause" : "play"}
        label={t(playing ? "replay:pause" : "replay:play")}
        onClick={toggle}
      />
      <Button
        variant="primary"
        icon="next"
        label={t("replay:next")}
        aria-disabled={step === last}
        onClick={() => go(step + 1)}
      />
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={t("replay:step")}
        aria-valuetext={`${position}. ${description}`}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <span class="stepper-count" aria-hidden="true">{`${step}/${last}`}</span>
    </fieldset>
  );
}
