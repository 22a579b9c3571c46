import { Dialog } from "../shell/Dialog.tsx";
import { Scores } from "./Scoreboard.tsx";
import type { HouseRule, View } from "./types.ts";

export function List({ items }: { items: string[] }) {
  return <ul class="list">{items.map((item) => <li key={item}>{item}</li>)}</ul>;
}

function HouseRuleText({ rule }: { rule: HouseRule }) {
  return (
    <span>
      <b>{rule.name}</b> <span class="modifier">{rule.ours ? "our house rule" : "the book's option"}</span>
      <span class="quiet small block">{rule.text}</span>
    </span>
  );
}

const HOW_TO_PLAY = [
  "Each turn, a die decides which side goes first. Then half of each side's models act, one at a time.",
  "A model has two actions. It can move and shoot, move twice, or aim and shoot. Picking another model ends its go.",
  "Pick a model, point at the ground to see the path, and click to go. Click an enemy to attack: the label shows your chance of removing it. On a touch screen, tap once to look and again to go ahead.",
  "Point beyond a model's reach to give it a destination. Continue then moves everyone who has one, turn after turn.",
  "To move a group, Shift-click its models or Shift-drag a box (on a touch screen, use the button with three rings). Then drag any one of them.",
  "Walls, hedges and bushes give cover, unless the shooter is touching them. Buildings and deep woods block sight. Crossing any of these but a door needs a die roll.",
  "Leaders bring nearby friends along: those with a green + act without using an activation.",
  "Luck re-rolls a die. You are asked only when it could save a unique model or the carrier; Settings can offer it on every roll.",
  "Models that touch an enemy fight as the phase ends. A side that has lost half its models may start to flee.",
  "To point something out to friends, press the target button or P and pick the spot, or Alt-click it.",
  "Drag the ground to pan, and scroll or pinch to zoom. Keys: N next model, T next target, arrows to point, Enter to go ahead, Esc to cancel, A all who are ready, G continue, H hint, U take back, Shift+E end your phase.",
];

export function Standing({ view, onClose }: { view: View; onClose: () => void }) {
  return (
    <Dialog title={view.scored ? "If the game ended now" : "How it stands"} onClose={onClose}>
      <Scores view={view} />
      <List items={view.briefing.scoring} />
    </Dialog>
  );
}

export function Help({ view, seat, onClose }: { view: View; seat: string; onClose: () => void }) {
  const { name, sides, scoring, notes } = view.briefing, side = sides.find(({ id }) => id === seat);
  return (
    <Dialog title={name} onClose={onClose}>
      {(side ? [side] : sides).map(({ id, name, goal }) => (
        <p key={id}>
          <b>{name}.</b> {goal}
        </p>
      ))}
      {side?.briefing && <p>{side.briefing}</p>}
      {notes.length > 0 && (
        <section>
          <h3>Special rules</h3>
          <List items={notes} />
        </section>
      )}
      {side && side.advice.length > 0 && (
        <section>
          <h3>What works</h3>
          <List items={side.advice} />
        </section>
      )}
      <section>
        <h3>How to win</h3>
        <List items={scoring} />
        {view.house_rules.map((rule) => <HouseRuleText key={rule.id} rule={rule} />)}
      </section>
      <section>
        <h3>How to play</h3>
        <List items={HOW_TO_PLAY} />
      </section>
    </Dialog>
  );
}
