import { useSignal } from "@preact/signals";
import { takeUp, toWatch } from "../../shell/access.ts";
import { messageOf, type Schemas } from "../../shell/api.ts";
import { Empty } from "../../shell/Empty.tsx";
import { Select } from "../../shell/fields.tsx";
import { plural } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import { asHost } from "../../shell/keeping/shelf.ts";
import { useReply } from "../../shell/replies.ts";
import type { Findings } from "./studies.ts";

const PAGE = 10, ANYONE = "/", NOBODY = "";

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
  const { answer, problem } = useReply(
    `${path}?${query}`,
    (signal) => asHost<Schemas["LabGame"][]>(`${path}?${query}`, { signal }),
    { about: found.games },
  );
  const later = answer?.at(PAGE);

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
          <Select
            label="Version"
            options={versions.map(({ version, label }) => [`${version}`, label])}
            value={`${found.version}`}
            onChange={(to) => (picked.value = Number(to), winner.value = ANYONE)}
          />
        )}
        <Select
          label="Which games"
          options={[[ANYONE, "All games"], ...found.sides.map(({ id, name }) => [id, `Won by ${name}`]), [
            NOBODY,
            "Draws",
          ]]}
          value={winner.value}
          onChange={(to) => (winner.value = to, from.value = "1")}
        />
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
      {answer?.length === 0 && (
        <Empty says="There are no such games. Choose other games, or start from an earlier one." />
      )}
      <ul>
        {answer?.slice(0, PAGE).map(({ number, winner, ended, turns }) => {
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
      {(later || from.value !== "1") && (
        <button type="button" onClick={() => from.value = `${later?.number ?? 1}`}>
          {later ? "Later games" : "Back to the first"}
        </button>
      )}
    </section>
  );
}
