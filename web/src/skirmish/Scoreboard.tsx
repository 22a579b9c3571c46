import { classes, plural } from "../shell/format.ts";
import { Portrait } from "./art/mod.ts";
import { sideClass } from "./reading.ts";
import type { View } from "./types.ts";

export function Scoreboard({ view, onOpen }: { view: View; onOpen: () => void }) {
  return (
    <div class={classes("scoreboard", view.sides.length > 2 && "crowded")}>
      <b class="turn">{view.turn ? `Turn ${view.turn}` : "Set-up"}</b>
      {view.briefing.sides.map((side, index) => {
        const { vp, standing, started } = view.sides[index];
        return (
          <button
            type="button"
            key={side.id}
            class={classes("side", `side-${index}`, view.phase?.side === side.id && "acting")}
            title={`${side.name}: where the points come from`}
            onClick={onOpen}
          >
            <Portrait token={side.token} side={index} />
            <span class="name">
              <span>{side.name}</span> <small>{standing} of {started}</small>
            </span>
            {!view.scored && <b class="standing">{standing}</b>}
            {view.scored && (
              <b class="vp">
                {vp} <small>VP</small>
              </b>
            )}
          </button>
        );
      })}
    </div>
  );
}

interface ActivationsProps {
  phase: NonNullable<View["phase"]>;
  view: View;
  /** Whether they belong to the side that is deciding. */
  ours: boolean;
}

export function Activations({ phase, view, ours }: ActivationsProps) {
  const owner = view.briefing.sides.find(({ id }) => id === phase.side)!;
  const pips = (count: number, kind: string) =>
    Array.from({ length: count }, (_, index) => <i key={kind + index} class={kind} />);
  return (
    <p class={`activations ${sideClass(view, owner.id)}`}>
      <span class="pips">
        {pips(phase.left, "left")}
        {pips(phase.total - phase.left, "used")}
        {pips(phase.free, "free")}
      </span>
      <span>
        {!ours && <span class="wide">{owner.name}:</span>}
        {phase.left} <span class="wide">activation{phase.left === 1 ? "" : "s"}</span>{" "}
        left{phase.free > 0 && ` +${phase.free} free`}
      </span>
    </p>
  );
}

/** Where each side's victory points come from. */
export function Scores({ view, winner }: { view: View; winner?: string | null }) {
  return (
    <div class="scores">
      {view.briefing.sides.map((side, index) => {
        const { vp, scores, standing, started } = view.sides[index];
        return (
          <section key={side.id} class={classes(side.id === winner && "winner")}>
            <header>
              <Portrait token={side.token} side={index} />
              <h3>{side.name}</h3>
              {view.scored && <b>{vp} VP</b>}
            </header>
            {scores.map(({ text, vp }, line) => (
              <p key={line}>
                <span>{text}</span> <b>{vp}</b>
              </p>
            ))}
            <p class="quiet">Lost {started - standing} of {plural(started, "model")}</p>
          </section>
        );
      })}
    </div>
  );
}

/** A scenario's clocks and conditions. */
export function Gauges({ view, rules }: { view: View; rules: Record<string, string> }) {
  return (
    <section class="gauges" aria-label="Clocks and conditions">
      {view.gauges.map(({ name, text, rule }) => (
        <span key={name} title={rules[rule]}>
          {name}: <b>{text}</b>
        </span>
      ))}
    </section>
  );
}
