import { type Localised, language, languageName, t } from "../../../i18n";
import { Field } from "../../../ui";
import { More } from "../controls";
import { languagesOf, reworded, wording } from "../scenario";

interface WordedProps {
  label: string;
  value: Localised | undefined;
  onChange: (value: Localised) => void;
  error: string | undefined;
  multiline?: boolean;
}

/** A text in the page's language, with its translations folded away. */
export function Worded({ label, value, onChange, error, multiline }: WordedProps) {
  const own = language.get();
  const others = languagesOf(value).filter((lang) => lang !== own);
  const field = (lang: typeof own, name: string, problem?: string) => (
    <Field key={lang} label={name} error={problem}>
      {(control) => {
        const shared = {
          ...control,
          lang,
          value: wording(value, lang, own),
          onInput: (event: { currentTarget: { value: string } }) =>
            onChange(reworded(value, lang, own, event.currentTarget.value)),
        };
        return multiline ? <textarea {...shared} rows={2} /> : <input {...shared} />;
      }}
    </Field>
  );
  return (
    <div>
      {field(own, label, error)}
      <More
        summary={t("editor:translations")}
        startOpen={!wording(value, own, own) && others.some((lang) => wording(value, lang, own))}
      >
        {others.map((lang) =>
          field(lang, t("editor:translated", { label, language: languageName(lang, own) })),
        )}
      </More>
    </div>
  );
}
