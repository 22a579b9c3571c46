import { useSignal } from "@preact/signals";
import "./new-game.css";
import { hostKey, startGame } from "../shell/access.ts";
import { call, messageOf, type Schemas } from "../shell/api.ts";
import type { Billing } from "../shell/App.tsx";
import { plural } from "../shell/format.ts";
import { Icon, IconButton } from "../shell/Icon.tsx";
import { Segments } from "../shell/Segments.tsx";
import { CastOptions } from "./sheets/roles.tsx";
import type { Of, View } from "./types.ts";

type Lobby = Of<"Lobby">;
type Member = Required<Of<"Member">>;

// No adventure has this id.
const EMPTY = "";
const MOST_IN_A_PARTY = 12;

export function NewGame({ offer }: { offer: Schemas["Offer"] }) {
  const lobby = offer.lobby as Lobby, chosen = useSignal(lobby.adventures[0]?.id ?? EMPTY);
  const adventure = lobby.adventures.find(({ id }) => id === chosen.value);
  const name = useSignal(""), picked = useSignal<Member[] | null>(null), house = useSignal<Record<string, boolean>>({});
  const party = picked.value ?? adventure?.party.map((character) => ({ character, player: "" })) ?? [];
  const starting = useSignal(false), problem = useSignal<string | null>(null);

  async function start() {
    [starting.value, problem.value] = [true, null];
    const named = !adventure && name.value.trim() || null;
    const setup = { adventure: adventure?.id ?? null, name: named, party, house: house.value };
    try {
      // The server says which names are one player's.
      const { players } = await call<View>(`/offers/${offer.id}`, { secret: hostKey.value, body: setup });
      const seats = { referee: "human", ...Object.fromEntries(players.map(({ id }) => [id, "guest"])) };
      await startGame({ game: offer.id, setup, seats });
    } catch (error) {
      problem.value = messageOf(error);
    }
    starting.value = false;
  }

  return (
    <article class="tl-new card">
      <div>
        <Segments
          label="What to start from"
          options={{
            ...Object.fromEntries(lobby.adventures.map(({ id, name }) => [id, name])),
            [EMPTY]: "Empty campaign",
          }}
          value={chosen.value}
          onChange={(to) => chosen.value = to}
        />
        <p class="eyebrow">{adventure ? `An adventure in ${plural(adventure.scenes, "scene")}` : "A blank page"}</p>
        <h2>{adventure?.name ?? "A campaign of your own"}</h2>
        <p>
          {adventure?.about ??
            "Begin with one empty scene. Sketch maps, bring in monsters and write notes as you go: all of it is kept from one evening to the next."}
        </p>
        {!adventure && (
          <label class="tl-new-name">
            <b>Name of the campaign</b>
            <input
              type="text"
              maxLength={60}
              placeholder="A TIME LORD campaign"
              value={name.value}
              onInput={(event) => name.value = event.currentTarget.value}
            />
          </label>
        )}
      </div>
      <Party lobby={lobby} party={party} onChange={(to) => picked.value = to} />
      <footer>
        {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
        <button type="button" class="primary" disabled={starting.value} onClick={start}>
          {starting.value ? "Laying the table…" : adventure ? "Open the adventure" : "Start the campaign"}
        </button>
        <p class="quiet small">
          You are the referee. {party.some(({ player }) => player.trim())
            ? "You will get a link and a QR code for each player."
            : "You run everyone on this screen, and players can join at any time."}
        </p>
      </footer>
      <details>
        <summary>House rules</summary>
        {lobby.house.map(({ id, label, default: usual }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={house.value[id] ?? usual}
              onChange={(event) => house.value = { ...house.value, [id]: event.currentTarget.checked }}
            />
            {label}
          </label>
        ))}
      </details>
    </article>
  );
}

NewGame.billing = {
  name: "TIME LORD",
  about: "Role-playing, for a referee and players on their phones",
  credit: "TIME LORD (1991) is by Ian Marsh and Peter Darvill-Evans.",
  icon: "people",
  campaign: true,
} satisfies Billing;

function Party({ lobby, party, onChange }: { lobby: Lobby; party: Member[]; onChange(party: Member[]): void }) {
  const change = (index: number, to: Partial<Member>) => onChange(party.with(index, { ...party[index], ...to }));
  const spare = lobby.cast.filter(({ name }) => !party.some(({ character }) => character === name));
  const next = spare.find(({ role }) => role === (party.length ? "companion" : "doctor")) ?? lobby.cast[0];
  return (
    <section aria-label="The party">
      <h3>The party</h3>
      <p class="quiet small">Name a player to give them a character. You run any that has none.</p>
      {party.map(({ character, player }, index) => (
        <div class="tl-member" key={index}>
          <select
            aria-label={`Character ${index + 1}`}
            value={character}
            onChange={(event) => change(index, { character: event.currentTarget.value })}
          >
            <CastOptions cast={lobby.cast} />
          </select>
          <input
            type="text"
            aria-label={`Who plays ${character}`}
            placeholder="Player's name"
            autocomplete="off"
            maxLength={60}
            value={player}
            onInput={(event) => change(index, { player: event.currentTarget.value })}
          />
          <IconButton
            name="close"
            label={`Leave out ${character}`}
            onClick={() => onChange(party.toSpliced(index, 1))}
          />
        </div>
      ))}
      {party.length < MOST_IN_A_PARTY && (
        <div class="buttons">
          <button type="button" onClick={() => onChange([...party, { character: next.name, player: "" }])}>
            <Icon name="plus" /> Add a character
          </button>
        </div>
      )}
    </section>
  );
}
