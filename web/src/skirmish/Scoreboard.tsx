import { classes, plural } from "../shell/format.ts";
import { Portrait } from "./art/mod.ts";
import type { View } from "./types.ts";

export function Scoreboard({ view }: { view: View }) {
  return (
    <div class="scoreboard">
      <b class="turn">{view.turn ? `Turn ${view.turn}` : "Set-up"}</b>
      {view.briefing.sides.map((side, index) => {
        const { vp, standing, started, scores } = view.sides[index];
        const title = scores.map((score) => `${score.text}: ${score.vp}`).join("\n") || "No victory points yet";
        return (
          <div
            key={side.id}
            class={classes("side", side.faction, view.phase?.side === side.id && "acting")}
            title={title}
          >
            <Portrait token={side.token} faction={side.faction} />
            <span class="name">
              <span>{side.name}</span> <small>{standing} of {started}</small>
            </span>
            <b class="vp">
              {vp} <small>VP</small>
            </b>
          </div>
        );
      })}
    </div>
  );
}

export function Activations({ phase }: { phase: View["phase"] }) {
  if (!phase) return null;
  const pips = (count: number, kind: string) =>
    Array.from({ length: count }, (_, index) => <i key={kind + index} class={kind} />);
  return (
    <p class="activations">
      <span class="pips">
        {pips(phase.left, "left")}
        {pips(phase.total - phase.left, "used")}
        {pips(phase.free, "free")}
      </span>
      <span>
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
              <Portrait token={side.token} faction={side.faction} />
              <h3>{side.name}</h3>
              <b>{vp} VP</b>
            </header>
            {scores.map(({ text, vp }) => (
              <p key={text}>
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
