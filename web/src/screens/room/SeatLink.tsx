import { useEffect } from "preact/hooks";
import { navigate, type ScreenProps } from "../../app";
import { t } from "../../i18n";
import { readCode } from "../../joining/code";
import { getRoom, heldRoom, isRefusal, moveSeatHere, rememberSeat } from "../../transport";
import { Button, ErrorNotice, Loading, Page, useLoad } from "../../ui";

async function takeUp(code: string, token: string, moves: boolean): Promise<void> {
  const { keys } = heldRoom(code);
  if (keys.some((key) => key.token === token)) return;
  if (moves) {
    // The link works once, and its owner may well open it again from the camera's history.
    return moveSeatHere(code, token).catch((error) => {
      if (keys.length === 0 || !isRefusal(error, "bad_token")) throw error;
    });
  }
  const { seat } = await getRoom(code, token);
  if (seat !== null) rememberSeat(code, { seat, token });
}

/**
 * A personal link: takes up its seat on this device, then drops the token from the address. With
 * `?move`, every other device loses the seat.
 */
export default function SeatLink({ params, query }: ScreenProps) {
  const code = readCode(params.code ?? "");
  const token = encodeURIComponent(params.token ?? "");
  const { value, error, reload } = useLoad(
    () => takeUp(code, token, query.has("move")).then(() => `/room/${code}`),
    [code, token],
  );
  useEffect(() => {
    if (value) navigate(value, { replace: true });
  }, [value]);
  const spent = isRefusal(error, "bad_token");
  return (
    <Page title={t("room:move.arriving")}>
      {error ? <ErrorNotice error={error} onRetry={spent ? undefined : reload} /> : <Loading />}
      {spent && <Button href={`#/room/${code}`}>{t("room:move.toRoom")}</Button>}
    </Page>
  );
}
