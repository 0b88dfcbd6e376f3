import type { ScreenProps } from "../../../app";
import { t } from "../../../i18n";
import { Loading, Page, useLoad } from "../../../ui";
import { checkScenario } from "../calls";
import { DraftError } from "../faults";
import { homeOf, isCampaignNumber, loadDesign } from "../sources";
import { PaperCard, PrintButton } from "./PaperCard";

export default function PrintCard({ params: { source = "" } }: ScreenProps) {
  const { value, error, reload } = useLoad(() => loadDesign(source).then(checkScenario), [source]);
  return (
    <Page
      title={t("workshop:print.card")}
      back={homeOf(source)}
      class="printable"
      actions={value && <PrintButton />}
    >
      <DraftError error={error} onRetry={reload} />
      {!value && !error && <Loading />}
      {value && (
        <div class="lone-card">
          <PaperCard
            briefing={value.briefing}
            number={isCampaignNumber(source) ? Number(source) : undefined}
            heading="h2"
          >
            <p class="scenario-card-credit">{t("workshop:print.cardCredit")}</p>
          </PaperCard>
        </div>
      )}
    </Page>
  );
}
