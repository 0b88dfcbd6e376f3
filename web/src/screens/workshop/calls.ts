/** One typed function for each route of the workshop. */

import {
  api,
  type CampaignLabel,
  type CheckedScenario,
  type Example,
  type OddsEstimate,
  type ReportState,
  type Rolls,
  type Study,
} from "../../transport";
import type { Design } from "./scenario";

/** The service writes every list as a list, which is how the form holds them. */
export type Checked = Omit<CheckedScenario, "scenario"> & { scenario: Design };

export type DesignStudy = Omit<Study, "scenario" | "against"> & {
  scenario: Design;
  against?: Design;
};

/** A Blob is a file's bytes, read just as the command line would read them. */
export const checkScenario = (body: Design | Blob) =>
  api<Checked>({ method: "POST", path: "/api/scenarios/check", body });

/** The campaign that the service was started with: ours is "builtin". */
export const getCampaign = () => api<CampaignLabel>({ method: "GET", path: "/api/campaign" });

export type DesignExample = Omit<Example, "scenario"> & { scenario: Design };

export const getExamples = () => api<DesignExample[]>({ method: "GET", path: "/api/examples" });

export const estimateOdds = (body: Rolls) =>
  api<OddsEstimate>({ method: "POST", path: "/api/odds", body });

export const startReport = (body: Study) =>
  api<ReportState>({ method: "POST", path: "/api/reports", body });

export const getReport = (id: string) =>
  api<ReportState>({ method: "GET", path: `/api/reports/${id}` });

export const stopReport = (id: string) =>
  api<ReportState>({ method: "DELETE", path: `/api/reports/${id}` });
