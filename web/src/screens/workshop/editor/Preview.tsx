import { BriefingView } from "../../../board/BriefingView";
import { type Language, language, ownName, t } from "../../../i18n";
import type { Briefing } from "../../../transport";
import { Card, Loading } from "../../../ui";
import type { Checked } from "../calls";
import { DraftError } from "../faults";

/** A briefing that reads in `lang`, whatever the page's language. Only a text has the key "en". */
function inLanguage(briefing: Briefing, lang: Language): Briefing {
  return JSON.parse(JSON.stringify(briefing), (_, value) =>
    value?.en === undefined ? value : { ...value, [language.get()]: value[lang] ?? "" },
  );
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
