import { useSignal } from "@preact/signals";
import { type Json, messageOf } from "../../shell/api.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon, type IconName } from "../../shell/Icon.tsx";
import { useReply } from "../../shell/replies.ts";
import { Segments } from "../../shell/Segments.tsx";
import { makeWork } from "../../shell/workshop/work.ts";
import { Scenery } from "../board/Scenery.tsx";
import { consult, drafted, GAME, type Kit, type Look } from "./asking.ts";

const THINGS: Record<string, [IconName, string]> = {
  scenario: ["flag", "Draw a map, pick the forces, and say how to win"],
  model: ["people", "A profile, with its weapons and abilities"],
  weapon: ["bolt", "For any model to carry"],
  vehicle: ["wheel", "To ride in, drive and fly"],
};
const GROUNDS = { blank: "A bare table", terrain: "Generated terrain", copy: "A copy" };
const SIZES = { "24 24": '24" square', "36 36": '36" square', "48 48": '48" square', "72 48": '72" by 48"' };

export const startWork = async (query: Json) => makeWork(GAME, { data: await drafted({ kind: "start", ...query }) });

export function New() {
  const what = useSignal<string | null>(null),
    { answer: kit, problem } = useReply("", () => consult<Kit>({ kind: "kit" }));
  return (
    <section>
      <h2 class="eyebrow">Make something for the Miniatures Game</h2>
      <div class="game-choice">
        {Object.entries(THINGS).map(([thing, [icon, about]]) => (
          <button
            key={thing}
            type="button"
            onClick={() => what.value = thing}
          >
            <Icon name={icon} />
            <b>A {thing}</b>
            <small>{about}</small>
          </button>
        ))}
      </div>
      {what.value && (
        <Dialog title={`A new ${what.value}`} class="starting" onClose={() => what.value = null}>
          {kit ? <Start what={what.value} kit={kit} /> : <p role="status">{problem ?? "Fetching…"}</p>}
        </Dialog>
      )}
    </section>
  );
}

function Start({ what, kit }: { what: string; kit: Kit }) {
  const isScenario = what === "scenario", refusal = useSignal(""), starting = useSignal(false);
  const picked = useSignal({
    ground: "blank",
    size: "36 36",
    theme: "grass",
    density: "normal",
    seed: 1,
    mission: "fight",
    like: "",
  });
  const { ground, size, theme, density, seed, mission } = picked.value,
    pick = (changes: Json) => picked.value = { ...picked.value, ...changes };
  const others = kit.terms[what].filter(({ id }) =>
    what !== "model" || !kit.terms.vehicle.some((each) => each.id === id)
  );
  const like = isScenario ? ground === "copy" ? picked.value.like || others[0].id : null : picked.value.like || null;
  const query = {
    what,
    like,
    mission,
    size: size.split(" ").map(Number),
    terrain: ground === "terrain" ? { seed, theme, density } : null,
  };
  const shown = isScenario && ground !== "blank";
  const preview = useReply(
    shown ? JSON.stringify({ ...query, mission: "" }) : null,
    async () => consult<Look>({ kind: "look", data: await drafted({ kind: "start", ...query }) }),
  );
  const choice = (label: string, key: keyof typeof picked.value, options: string[][]) => (
    <label class="setting">
      {label}
      <select
        value={picked.value[key] || options[0][0]}
        onChange={(event) => pick({ [key]: event.currentTarget.value })}
      >
        {options.map(([id, name]) => <option key={id} value={id}>{name}</option>)}
      </select>
    </label>
  );
  async function start() {
    starting.value = true;
    await startWork(query).catch((error) => (refusal.value = messageOf(error), starting.value = false));
  }
  return (
    <>
      {isScenario
        ? (
          <Segments
            label="Start from"
            options={GROUNDS}
            value={ground as "blank"}
            onChange={(to) => pick({ ground: to })}
          />
        )
        : choice("Start from", "like", [["", "Nothing"], ...others.map(({ id, name }) => [id, `A copy of ${name}`])])}
      {isScenario && (
        <div class="ground">
          <section>
            {ground === "blank" && choice("Table", "size", Object.entries(SIZES))}
            {ground === "terrain" && choice("Place", "theme", Object.entries(kit.armoury.themes))}
            {ground === "terrain" && choice("Cover", "density", kit.armoury.densities.map((each) => [each, each]))}
            {ground === "terrain" && (
              <button type="button" onClick={() => pick({ seed: seed + 1 })}>
                <Icon name="die" /> Another map
              </button>
            )}
            {ground === "copy" && choice("Copy of", "like", others.map(({ id, name }) => [id, name]))}
          </section>
          {shown && <div class="table-plan">{preview.answer?.map && <Scenery terrain={preview.answer.map} />}</div>}
        </div>
      )}
      {isScenario && ground !== "copy" && (
        <div class="missions" role="radiogroup" aria-label="Kind of mission">
          {kit.terms.mission.map(({ id, name, about }) => (
            <label key={id} class="card">
              <input type="radio" name="mission" checked={id === mission} onChange={() => pick({ mission: id })} />
              <b>{name}</b> <small class="quiet">{about}</small>
            </label>
          ))}
        </div>
      )}
      {refusal.value && <p class="refusal" role="alert">{refusal.value}</p>}
      <button type="button" class="primary" disabled={starting.value} onClick={start}>Start</button>
    </>
  );
}
