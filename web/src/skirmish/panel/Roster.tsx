import { classes, plural } from "../../shell/format.ts";
import { Portrait } from "../art/mod.ts";
import type { Control } from "../control.ts";
import { hasActions } from "../reading.ts";
import type { Model } from "../types.ts";

const GONE = { waiting: "not here yet", down: "fallen", casualty: "fallen", routed: "fled", escaped: "got away" };

export function condition(model: Model): string {
  if (model.status !== "playing") return GONE[model.status];
  if (model.stunned) return "stunned";
  if (model.jammed) return "jammed";
  if (model.actions) return `${plural(model.actions, "action")} left`;
  if (model.acted) return "has acted";
  if (model.led) return "acts for free";
  return model.can_act ? "ready" : model.prone ? "prone" : "";
}

/** Both forces, your own first. It is also the way to pick a model without the board. */
export function Roster({ control }: { control: Control }) {
  const { view, seat } = control.session.status.value;
  const sides = view.briefing.sides.toSorted((a, b) => Number(b.id === seat) - Number(a.id === seat));
  return (
    <div class="roster">
      {sides.map((side) => (
        <section key={side.id}>
          <h2 class="eyebrow">{side.name}</h2>
          {view.sides.find(({ id }) => id === side.id)?.notes.map((note) => <p key={note} class="small">{note}</p>)}
          <ul>
            {view.models.filter((model) => model.side === side.id).map((model) => (
              <li key={model.id}>
                <button
                  type="button"
                  class={classes(hasActions(model) && "able")}
                  disabled={model.status !== "playing"}
                  onClick={() => control.select(model.id)}
                  onPointerEnter={() => control.hovered.value = model.status === "playing" ? model.id : null}
                  onPointerLeave={() => control.hovered.value = null}
                >
                  <Portrait token={model.token} faction={model.faction} />
                  <span>
                    {model.name} <small>{condition(model)}</small>
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
