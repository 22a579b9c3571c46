import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Json, messageOf } from "../../shell/api.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Choose, useFields } from "../../shell/fields.tsx";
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
const GROUNDS = { blank: "Bare table", terrain: "Generated", copy: "A copy" };
const SIZES = { "24 24": '24" square', "36 36": '36" square', "48 48": '48" square', "72 48": '72" by 48"' };

export const startWork = async (query: Json) => makeWork(GAME, { data: await drafted({ kind: "start", ...query }) });

export function New() {
  const what = useSignal<string | null>(null);
  const { answer: kit, problem } = useReply("", () => consult<Kit>({ kind: "kit" }));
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
      {what.value && <Starting what={what.value} kit={kit} problem={problem} onClose={() => what.value = null} />}
    </section>
  );
}

interface StartingProps {
  what: string;
  /** None while it is on its way, or if there is a `problem`. */
  kit?: Kit;
  problem?: string;
  onMade?(work: string): void;
  onClose(): void;
}

/** Asks what a new work is to start from, and then opens it. */
export function Starting({ what, kit, problem, onMade, onClose }: StartingProps) {
  const refusal = useSignal(""), busy = useSignal(false), Form = what === "scenario" ? NewScenario : NewProfile;
  async function start(query: Json) {
    busy.value = true;
    try {
      const { id } = await startWork(query);
      onMade?.(id);
    } catch (error) {
      [refusal.value, busy.value] = [messageOf(error), false];
    }
  }
  const footer = (query: Json) => (
    <footer>
      {refusal.value && <p class="refusal" role="alert">{refusal.value}</p>}
      <button type="button" class="primary" disabled={busy.value} onClick={() => start(query)}>Start</button>
    </footer>
  );
  return (
    <Dialog title={`A new ${what}`} class="starting" onClose={onClose}>
      {kit ? <Form what={what} kit={kit} footer={footer} /> : <p role="status">{problem ?? "Fetching…"}</p>}
    </Dialog>
  );
}

interface FormProps {
  what: string;
  kit: Kit;
  footer(query: Json): JSX.Element;
}

function NewProfile({ what, kit, footer }: FormProps) {
  const [{ like }, bind] = useFields({ like: "" });
  const isVehicle = (id: string) => kit.terms.vehicle.some((each) => each.id === id);
  const copies = kit.terms[what].filter(({ id }) => what !== "model" || !isVehicle(id));
  const options = [["", "Nothing"], ...copies.map(({ id, name }) => [id, `A copy of ${name}`])];
  return (
    <>
      <Choose label="Start from" options={options} {...bind("like")} />
      {footer({ what, like: like || null })}
    </>
  );
}

function NewScenario({ what, kit, footer }: FormProps) {
  const [{ ground, size, theme, density, seed, like, mission }, bind] = useFields({
    ground: "blank" as keyof typeof GROUNDS,
    size: "36 36",
    theme: "grass",
    density: "normal",
    seed: 1,
    like: kit.terms.scenario[0].id,
    mission: "fight",
  });
  const table = {
    blank: { size: size.split(" ").map(Number) },
    terrain: { terrain: { seed, theme, density } },
    copy: { like },
  }[ground];
  const preview = useReply(
    ground === "blank" ? null : JSON.stringify(table),
    async () => consult<Look>({ kind: "look", data: await drafted({ kind: "start", what, ...table }) }),
  );
  return (
    <>
      <Segments label="Start from" options={GROUNDS} {...bind("ground")} />
      <div class="ground">
        <section>
          {ground === "blank" && <Choose label="Table" options={Object.entries(SIZES)} {...bind("size")} />}
          {ground === "terrain" && (
            <>
              <Choose label="Place" options={Object.entries(kit.armoury.themes)} {...bind("theme")} />
              <Choose label="Cover" options={kit.armoury.densities} {...bind("density")} />
              <button type="button" onClick={() => bind("seed").onChange(seed + 1)}>
                <Icon name="die" /> Another map
              </button>
            </>
          )}
          {ground === "copy" && (
            <Choose label="Copy of" options={kit.terms.scenario.map(({ id, name }) => [id, name])} {...bind("like")} />
          )}
        </section>
        {ground !== "blank" && (
          <div class="table-plan">{preview.answer?.map && <Scenery terrain={preview.answer.map} />}</div>
        )}
      </div>
      {ground !== "copy" && (
        <div class="missions" role="radiogroup" aria-label="Kind of mission">
          {kit.terms.mission.map(({ id, name, about }) => (
            <label key={id} class="card">
              <input
                type="radio"
                name="mission"
                checked={id === mission}
                onChange={() => bind("mission").onChange(id)}
              />
              <b>{name}</b> <small class="quiet">{about}</small>
            </label>
          ))}
        </div>
      )}
      {footer({ what, mission, ...table })}
    </>
  );
}
