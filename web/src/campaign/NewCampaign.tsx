import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import "./new-campaign.css";
import { hostKey, startGame } from "../shell/access.ts";
import { call, type Json, messageOf } from "../shell/api.ts";
import { Check } from "../shell/fields.tsx";
import { Icon, IconButton } from "../shell/Icon.tsx";
import type { CampaignView, HouseRule } from "./table.ts";

const MOST_IN_A_PARTY = 12;

export interface Member {
  character: string;
  player: string;
}

interface Props {
  game: string;
  /** The request, apart from its party and house rules. */
  setup: Json;
  rules: HouseRule[];
  party: Member[];
  onParty(party: Member[]): void;
  /** The `option`s for a character, and the one that is added next. */
  cast: ComponentChildren;
  next?: string;
  children: ComponentChildren;
}

export function NewCampaign(props: Props) {
  const { game, rules, party } = props, house = useSignal<Record<string, boolean>>({});
  const starting = useSignal(false), problem = useSignal<string | null>(null);

  async function start() {
    [starting.value, problem.value] = [true, null];
    const setup = { ...props.setup, party, house: house.value };
    try {
      // The server says which names are one player's.
      const { players } = await call<CampaignView>(`/offers/${game}`, { secret: hostKey.value, body: setup });
      const seats = { referee: "human", ...Object.fromEntries(players.map(({ id }) => [id, "guest"])) };
      await startGame({ game, setup, seats });
    } catch (error) {
      problem.value = messageOf(error);
    }
    starting.value = false;
  }

  return (
    <article class="rp-new card">
      <div>{props.children}</div>
      <Party {...props} />
      <footer>
        {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
        <button type="button" class="primary" disabled={starting.value} onClick={start}>
          {starting.value ? "Laying the table…" : "Start the campaign"}
        </button>
        <p class="quiet small">
          You are the referee. {party.some(({ player }) => player.trim())
            ? "You will get a link and a QR code for each player."
            : "You run everyone on this screen, and players can join at any time."}
        </p>
      </footer>
      <details>
        <summary>House rules</summary>
        {rules.map(({ id, label, default: usual }) => (
          <Check
            key={id}
            label={label}
            value={house.value[id] ?? usual}
            onChange={(to) => house.value = { ...house.value, [id]: to }}
          />
        ))}
      </details>
    </article>
  );
}

function Party({ party, onParty, cast, next }: Props) {
  const section = useRef<HTMLElement>(null);
  const edit = (index: number, to: Partial<Member>) => onParty(party.with(index, { ...party[index], ...to }));
  /** The button that adds or removes a row may go with it, and must not take the focus too. */
  function change(to: Member[]) {
    const pressed = document.activeElement!;
    onParty(to);
    requestAnimationFrame(() => pressed.isConnected || section.current?.focus({ preventScroll: true }));
  }
  return (
    <section aria-label="The party" ref={section} tabIndex={-1}>
      <h3>The party</h3>
      <p class="quiet small">
        {party.length
          ? "Name a player to give them a character. You run any that has none."
          : "Nobody yet. Add characters now, or once the campaign has begun."}
      </p>
      {party.map(({ character, player }, index) => (
        <div class="rp-member" key={index}>
          <select
            aria-label={`Character ${index + 1}`}
            value={character}
            onChange={(event) => edit(index, { character: event.currentTarget.value })}
          >
            {cast}
          </select>
          <input
            type="text"
            aria-label={`Who plays ${character}`}
            placeholder="Player"
            autocomplete="off"
            maxLength={60}
            value={player}
            onInput={(event) => edit(index, { player: event.currentTarget.value })}
          />
          <IconButton
            name="close"
            label={`Remove ${character}`}
            onClick={() => change(party.toSpliced(index, 1))}
          />
        </div>
      ))}
      {next && party.length < MOST_IN_A_PARTY && (
        <div class="buttons">
          <button type="button" onClick={() => change([...party, { character: next, player: "" }])}>
            <Icon name="plus" /> Add a character
          </button>
        </div>
      )}
    </section>
  );
}
