/** Addresses that find a group and then lead on to one of its screens. */

import { useEffect } from "preact/hooks";
import { navigate, type ScreenProps } from "../../app";
import { defaultGroup, getGroup, rememberGroup } from "../../groups";
import { t } from "../../i18n";
import { ErrorNotice, Loading, Page, useLoad } from "../../ui";

function Entrance({ title, find }: { title: string; find: () => Promise<string> }) {
  const { value: path, error, reload } = useLoad(find, []);
  useEffect(() => {
    if (path) navigate(path, { replace: true });
  }, [path]);
  return (
    <Page title={title}>
      {error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />}
    </Page>
  );
}

const defaultPath = async (rest = "") => `/group/${(await defaultGroup()).known.id}${rest}`;

export const ToMap = () => <Entrance title={t("groups:menu.campaign")} find={defaultPath} />;

export const ToScorepad = () => (
  <Entrance title={t("groups:menu.scorepad")} find={() => defaultPath("/scorepad")} />
);

/** The secret is in the hash, which no server or log sees, and leaves the history at once. */
export function FromLink({ params: { id = "", secret = "" } }: ScreenProps) {
  async function adopt() {
    const { name } = await getGroup({ id, secret });
    rememberGroup({ id, secret, name });
    return `/group/${id}`;
  }
  return <Entrance title={t("groups:menu.campaign")} find={adopt} />;
}
