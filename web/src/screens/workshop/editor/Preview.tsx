import { BriefingView } from "../../../board/BriefingView";
import { type Language, language, ownName, t } from "../../../i18n";
import type { Briefing, Text } from "../../../transport";
import { Card, Loading } from "../../../ui";
import type { Checked } from "../calls";
import { DraftError } from "../faults";

/** A briefing that reads in `lang`, whatever the page's language. */
function inLanguage(briefing: Briefing, lang: Language): Briefing {
  const only = (words: Text): Text => ({ ...words, [language.get()]: words[lang] ?? "" });
  return {
    name: only(briefing.name),
    story: briefing.story && only(briefing.story),
    goals: briefing.goals.map((goal) => ({ ...goal, text: only(goal.text) })),
    rules: briefing.rules.map((rule) => ({ ...rule, text: only(rule.text) })),
  };
}

interface PreviewProps {
  checked: Checked | undefined;
  error: unknown;
  onRetry: () => void;
}

export function Preview({ checked, error, onRetry }: PreviewProps) {
  const ownFirst = Object.keys(checked?.briefing.name ?? {}).sort(
    (a, b) => Number(b === language.get()) - Number(a === language.get()),
  );
  return (
    <Card title={t("editor:preview")}>
      <DraftError besideForm error={error} onRetry={onRetry} />
      {!checked && !error && <Loading />}
      {checked &&
        ownFirst.map((lang) => (
          <article key={lang} class="preview stack" lang={lang}>
            <p class="preview-language">{ownName(lang)}</p>
            <h3>{checked.briefing.name[lang]}</h3>
            <BriefingView full briefing={inLanguage(checked.briefing, lang)} />
          </article>
        ))}
    </Card>
  );
}
