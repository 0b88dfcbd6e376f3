import { useEffect } from "preact/hooks";
import { navigate, type ScreenProps } from "../../app";
import { t } from "../../i18n";
import { getRoom, rememberSeat } from "../../transport";
import { ErrorNotice, Loading, Page, useLoad } from "../../ui";

/** A personal link: takes up its seat on this device, then drops the token from the address. */
export default function SeatLink({ params: { code = "", token = "" } }: ScreenProps) {
  const {
    value: state,
    error,
    reload,
  } = useLoad(() => getRoom(code, encodeURIComponent(token)), [code, token]);
  useEffect(() => {
    if (!state) return;
    if (state.seat !== null) rememberSeat(state.code, { seat: state.seat, token });
    navigate(`/room/${state.code}`, { replace: true });
  }, [state]);
  return (
    <Page title={t("room:move.arriving")}>
      {error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />}
    </Page>
  );
}
