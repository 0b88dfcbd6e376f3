import "./about.css";
import { Portrait } from "../../art";
import { t } from "../../i18n";
import { Card, Page } from "../../ui";

export default function About() {
  return (
    <Page title={t("about:title")}>
      <div class="about-portraits">
        <Portrait of="mizaru" />
        <Portrait of="kikazaru" />
        <Portrait of="iwazaru" />
      </div>
      {["game", "edition", "translations", "privacy", "licences"].map((part) => (
        <Card key={part} title={t(`about:${part}.title`)}>
          <p>{t(`about:${part}.text`)}</p>
        </Card>
      ))}
    </Page>
  );
}
