import { useSignal } from "@preact/signals";
import { takeUp, toWatch } from "../../shell/access.ts";
import { messageOf, type Schemas } from "../../shell/api.ts";
import { plural } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import { asHost } from "../../shell/keeping/shelf.ts";
import { useReply } from "../../shell/replies.ts";
import type { Findings } from "./studies.ts";

const PAGE = 10, ANYONE = "/";

interface Props {
  id: string;
  versions: Findings[];
  chosen: number | null;
}

/** A study's games, each of which opens as a replay. */
export function Games({ id, versions, chosen }: Props) {
  const picked = useSignal<number | null>(null), winner = useSignal(ANYONE), from = useSignal("1");
  const opening = useSignal<number | null>(null), failure = useSignal<string | null>(null);
  const found = versions.find(({ version }) => version === (picked.value ?? chosen)) ?? versions[0];
  const path = `/lab/studies/${id}/versions/${found.version}/games`;
  const query = new URLSearchParams({
    after: `${Math.max(0, Math.trunc(Number(from.value)) - 1)}`,
    most: `${PAGE + 1}`,
  });
  if (winner.value !== ANYONE) query.set("winner", winner.value);
  const { answer = [], problem } = useReply(
    `${path}?${query}`,
    (signal) => asHost<Schemas["LabGame"][]>(`${path}?${query}`, { signal }),
    { about: found.games },
  );

  async function watch(number: number) {
    [opening.value, failure.value] = [number, null];
    try {
      const seating = await asHost<Schemas["Seating"]>(`${path}/${number}/replay`, { method: "POST" });
      toWatch.value = seating.id;
      takeUp(seating);
    } catch (error) {
      failure.value = messageOf(error);
    }
    opening.value = null;
  }

  return (
    <section class="card lab-games" aria-label="The games">
      <h2>Watch any game</h2>
      <div class="buttons">
        {versions.length > 1 && (
          <select
            aria-label="Version"
            value={found.version}
            onChange={(event) => (picked.value = Number(event.currentTarget.value), winner.value = ANYONE)}
          >
            {versions.map(({ version, label }) => <option key={version} value={version}>{label}</option>)}
          </select>
        )}
        <select
          aria-label="Which games"
          value={winner.value}
          onChange={(event) => (winner.value = event.currentTarget.value, from.value = "1")}
        >
          <option value={ANYONE}>All games</option>
          {found.sides.map(({ id, name }) => <option key={id} value={id}>Won by {name}</option>)}
          <option value="">Draws</option>
        </select>
        <label class="setting">
          From game
          <input
            type="number"
            min={1}
            max={found.games}
            value={from.value}
            onInput={(event) => from.value = event.currentTarget.value}
          />
        </label>
      </div>
      {(failure.value ?? problem) && <p class="refusal" role="alert">{failure.value ?? problem}</p>}
      {!answer.length && <p class="quiet">There are no such games.</p>}
      <ul>
        {answer.slice(0, PAGE).map(({ number, winner, ended, turns }) => {
          const side = found.sides.find(({ id }) => id === winner);
          return (
            <li key={number} class={side && `side-${side.colour}`}>
              <span>
                <b>{number}. {side ? `Won by ${side.name}` : "Drawn"}</b>
                <small class="quiet">{plural(turns, "turn")}. {ended}</small>
              </span>
              <button
                type="button"
                aria-label={`Watch game ${number}`}
                disabled={opening.value !== null}
                onClick={() => watch(number)}
              >
                <Icon name="play" /> {opening.value === number ? "Opening…" : "Watch"}
              </button>
            </li>
          );
        })}
      </ul>
      {answer.length > PAGE && (
        <button type="button" onClick={() => from.value = `${answer[PAGE].number}`}>Later games</button>
      )}
    </section>
  );
}
