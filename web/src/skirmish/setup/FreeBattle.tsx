import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { toggled } from "../../shell/lists.ts";
import { messageOf } from "../../shell/api.ts";
import { capital } from "../../shell/format.ts";
import { PlayerChoice } from "../../shell/together/PlayerChoice.tsx";
import { Start } from "../../shell/together/Start.tsx";
import { remembered } from "../../shell/memory.ts";
import { Segments } from "../../shell/Segments.tsx";
import { List } from "../Briefing.tsx";
import { ToLab } from "../lab/ToLab.tsx";
import { ToTable } from "../paper/ToTable.tsx";
import type { Lobby } from "../types.ts";
import { type Armoury, ask, FIRST_SEATING, type Offer, replaced, seated, usePreview } from "./asking.ts";
import { Stepper } from "../../shell/Stepper.tsx";
import { ForceBuilder, sideName, type Squad } from "./ForceBuilder.tsx";
import { Folded, HouseRules, Tick } from "./HouseRules.tsx";
import { Table } from "./Table.tsx";

interface Draft {
  sides: { forces: Squad[] }[];
  map: string | null;
  terrain: { seed: number; theme: string; density: string };
  flags: string[];
  artifacts: number;
  rules: string[];
}

interface Surprise {
  free: Omit<Draft, "rules" | "terrain"> & { terrain: Draft["terrain"] | null };
  house_rules: string[];
}

/** Forces take a while to build, so they outlast the page. */
const draft = remembered<Draft | null>("free-battle", null);

const anySeed = () => Math.floor(Math.random() * 1e6);

export function FreeBattle({ offer }: { offer: Offer }) {
  const armoury = useSignal<Armoury | string>("Fetching the models…");
  useEffect(() => {
    ask<Armoury>(offer, { kind: "armoury" }).catch(messageOf).then((reply) => armoury.value = reply);
  }, []);
  return typeof armoury.value === "string"
    ? <p class="scenario card waiting">{armoury.value}</p>
    : <Builder offer={offer} armoury={armoury.value} />;
}

function Builder({ offer, armoury }: { offer: Offer; armoury: Armoury }) {
  const lobby = offer.lobby as Lobby, players = useSignal(FIRST_SEATING), failure = useSignal<string | null>(null);
  const now = draft.value ?? { ...armoury.example, rules: [] } as unknown as Draft;
  const edit = (changes: Partial<Draft>) => (failure.value = null, draft.value = { ...now, ...changes });
  const { rules, ...free } = now, { sides, map, terrain, flags, artifacts } = free;
  const asked = { scenario: lobby.free.id, free: { ...free, terrain: map ? null : terrain } };
  const { layout, problem, points, stale } = usePreview(offer, asked);
  const kept = rules.filter((id) => layout?.house_rules.some((rule) => rule.id === id));
  const setup = { ...asked, house_rules: stale || !layout ? rules : kept };

  const surprise = () =>
    ask<Surprise>(offer, { kind: "surprise", seed: anySeed() }).then(
      ({ free, house_rules }) => edit({ ...free, terrain: free.terrain ?? terrain, rules: house_rules }),
      (error) => failure.value = messageOf(error),
    );

  function choosePlace(place: string) {
    const [kind, id] = place.split(":");
    edit(kind === "map" ? { map: id } : { map: null, terrain: { ...terrain, theme: id } });
  }

  return (
    <article class="scenario card" aria-busy={stale}>
      <header>
        <p class="eyebrow">Your own battle</p>
        <h2>{lobby.free.name}</h2>
        <p>{lobby.free.story}</p>
        <div class="buttons">
          <button type="button" onClick={surprise}>Surprise me</button>
        </div>
        {failure.value && <p class="refusal" role="alert">{failure.value}</p>}
      </header>
      <div class="choices">
        {sides.map(({ forces }, side) => (
          <ForceBuilder
            key={side}
            side={side}
            squads={forces}
            armoury={armoury}
            problem={stale ? null : problem}
            points={points[side]}
            warnings={problem ? [] : layout?.forces[side]?.warnings ?? []}
            onChange={(forces) => edit({ sides: replaced(sides, side, { forces }) })}
            onRemove={sides.length > 2
              ? () => {
                players.value = [...replaced(players.value, side), FIRST_SEATING[1]];
                edit({ sides: replaced(sides, side) });
              }
              : undefined}
          >
            <PlayerChoice
              label={`Who plays ${sideName(armoury, side)}`}
              others={offer.bots}
              value={players.value[side]}
              onChange={(player) => players.value = replaced(players.value, side, player)}
            />
          </ForceBuilder>
        ))}
        <p class="quiet small">{armoury.about_points}</p>
        {sides.length < armoury.seats.length && (
          <button
            type="button"
            onClick={() => edit({ sides: [...sides, { forces: [] }] })}
          >
            Add a side
          </button>
        )}
        <HouseRules offered={layout?.house_rules ?? []} chosen={rules} onChange={(rules) => edit({ rules })} />
        <Folded title="Conditions and consents" on={flags.length}>
          {Object.entries(armoury.flags).map(([id, text]) => (
            <Tick
              key={id}
              name={capital(id.replaceAll("-", " "))}
              text={text}
              checked={flags.includes(id)}
              onChange={() => edit({ flags: toggled(flags, id) })}
            />
          ))}
        </Folded>
        <div class="buttons uses">
          <ToLab setup={setup} disabled={!!problem} />
          <ToTable setup={setup} seats={armoury.seats.slice(0, sides.length)} disabled={!!problem} />
        </div>
        <Start
          game={offer.id}
          setup={setup}
          seats={seated(armoury.seats.slice(0, sides.length), players.value)}
          problem={problem}
        />
      </div>
      <div class="ground">
        <div class="buttons">
          <select
            aria-label="Ground"
            value={map ? `map:${map}` : `theme:${terrain.theme}`}
            onChange={(event) => choosePlace(event.currentTarget.value)}
          >
            <optgroup label="New ground">
              {Object.entries(armoury.themes).map(([id, name]) => <option key={id} value={`theme:${id}`}>{name}
              </option>)}
            </optgroup>
            <optgroup label="A scenario's map">
              {lobby.scenarios.map(({ layout: { briefing: { id, name } } }) => (
                <option key={id} value={`map:${id}`}>{name}</option>
              ))}
            </optgroup>
          </select>
          {!map && (
            <>
              <Segments
                label="How much terrain"
                options={Object.fromEntries(armoury.densities.map((id) => [id, capital(id)]))}
                value={terrain.density}
                onChange={(density) => edit({ terrain: { ...terrain, density } })}
              />
              <button type="button" onClick={() => edit({ terrain: { ...terrain, seed: anySeed() } })}>Again</button>
            </>
          )}
        </div>
        {layout ? <Table layout={layout} /> : <div class="table-plan blank" />}
        <span class="counted">
          Artifacts to fight over
          <Stepper
            name="artifacts"
            count={artifacts}
            onStep={(by) => edit({ artifacts: Math.max(0, Math.min(artifacts + by, armoury.most_artifacts)) })}
          />
        </span>
        <section>
          <h3>How to win</h3>
          <List items={layout?.briefing.scoring ?? []} />
        </section>
      </div>
    </article>
  );
}
