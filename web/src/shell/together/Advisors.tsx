import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { advisorsPass, hostKey, joinLink } from "../access.ts";
import { call, messageOf, type Schemas } from "../api.ts";
import { MOST_NAME } from "../company.ts";
import { remembered } from "../memory.ts";
import { Notice } from "../Notice.tsx";
import { Address, chosenAmong, useAddresses } from "./Address.tsx";
import { Invitation } from "./Invitation.tsx";

const lastPlayer = remembered("advised", "");

/** Where the advisors' QR code leads. */
export function AdvisorsPage({ game, title }: { game: string; title: string }) {
  useEffect(() => void (document.title = `${title} advisor · Timescoop`), []);
  return (
    <Notice title={`${title} advisor`}>
      <p>Tap in your dice, and see the best move. It remembers your cards under your name.</p>
      <Advisors game={game} />
    </Notice>
  );
}

/** Each player opens their own advisor by name. With `inviting`, the host is shown the link for everyone's phones. */
export function Advisors({ game, inviting }: { game: string; inviting?: boolean }) {
  const found = useSignal<Schemas["Advised"] | null>(null), problem = useSignal<string | null>(null);
  const typed = useSignal(""), secret = hostKey.value ?? advisorsPass.value, path = `/advisors/${game}`;
  const fail = (error: unknown) => problem.value = messageOf(error);
  const list = () => call<Schemas["Advised"]>(path, { secret }).then((reply) => found.value = reply, fail);
  useEffect(() => {
    problem.value = secret ? null : "Scan the QR code that the host has, to open an advisor.";
    if (secret) list();
  }, [secret]);

  const open = (player: string, isNew = false) =>
    call<Schemas["Advisor"]>(path, { secret, body: { player, new: isNew } }).then(({ id, token }) => {
      lastPlayer.value = player;
      location.hash = joinLink(id, token);
    }, (error) => (fail(error), list()));

  const isMine = (name: string) => name === lastPlayer.value;
  const players = found.value?.players.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a))) ?? [];
  return (
    <div class="advisors">
      {players.length > 0 && (
        <div class="buttons" role="group" aria-label="Who is playing">
          {players.map((name) => (
            <button
              key={name}
              type="button"
              class={isMine(name) ? "primary" : ""}
              onClick={() => open(name)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      {found.value && (
        <form class="one-line" onSubmit={(event) => (event.preventDefault(), open(typed.value.trim(), true))}>
          <label>
            {players.length ? "New player" : "Your name"}
            <input
              type="text"
              autocomplete="nickname"
              enterkeyhint="go"
              maxLength={MOST_NAME}
              value={typed.value}
              onInput={(event) =>
                typed.value = event.currentTarget.value}
            />
          </label>
          <button type="submit" class="primary" disabled={!typed.value.trim()}>Open</button>
        </form>
      )}
      {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
      {inviting && found.value && <ForPhones path={found.value.path} />}
    </div>
  );
}

function ForPhones({ path }: { path: string }) {
  const addresses = useAddresses(false);
  if (!addresses) return null;
  if (!addresses.length) {
    return (
      <p class="quiet small">
        For phones, start Timescoop with <code>serve --lan</code>. A QR code then appears here.
      </p>
    );
  }
  const link = chosenAmong(addresses) + path;
  return (
    <>
      <Invitation key={link} link={link} seat="the players' phones" scannable />
      <Address addresses={addresses} />
    </>
  );
}
