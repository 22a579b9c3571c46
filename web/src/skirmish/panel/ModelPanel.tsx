import { plural } from "../../shell/format.ts";
import { IconButton } from "../../shell/Icon.tsx";
import { AmendButton } from "../../shell/rulings/Amend.tsx";
import { anyMoment, AnyMomentButton } from "../AnyMoment.tsx";
import { Portrait } from "../art/mod.ts";
import type { Control } from "../control.ts";
import { hasActions, isLost, plainConditions, readiness } from "../reading.ts";
import type { Model } from "../types.ts";
import { Orders } from "./Orders.tsx";
import { Profile } from "./Profile.tsx";
import { Lineup } from "./Roster.tsx";

export function ModelPanel({ control, model }: { control: Control; model: Model }) {
  const about = control.about.value, view = control.view.value;
  const counters = Object.entries(about?.card.counters ?? {}).map(([name, left]) => `${name} ${left}`);
  const facts = [`${model.hits} of ${plural(model.full_hits, "Hit")}`, ...counters, readiness(model)];
  const secrets = control.secrets.value.filter(({ about }) => about === model.id).map(({ text }) => `Secret: ${text}`);
  const remarks = [...secrets, ...plainConditions(view, model), ...about?.card.remarks ?? []];
  const vehicle = model.aboard ?? model.id;
  const company = view.models.filter((each) =>
    each !== model && !isLost(each) && (each.aboard === vehicle || each.id === vehicle || each.captor === model.id)
  );
  const moments = anyMoment(control).filter(({ move }) => move.model === model.id);
  // It is a referee's first concern, and a player's last.
  const amend = <AmendButton session={control.session} about={model.id} />;
  return (
    <section class="model" aria-label={model.name}>
      <header>
        <Portrait token={model.token} side={model.rim} />
        <div>
          <h2>{model.name}</h2>
          <p class="quiet small">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <IconButton name="close" label="Deselect" onClick={() => control.select(null)} />
      </header>
      {remarks.length > 0 && <p class="remarks small">{remarks.map((text) => <span key={text}>{text}</span>)}</p>}
      {about?.card.items.map((item, index) => <p key={index} class="carrying">Carrying the {item}</p>)}
      {control.commanding.value && about?.refusal && <p class="refusal small">{about.refusal}</p>}
      {control.commanding.value && about && (model.can_act || model.can_fight) && (
        <Orders control={control} model={model} about={about} />
      )}
      <div class="actions">
        {moments.map((moment) => <AnyMomentButton key={moment.label} control={control} moment={moment} inFull />)}
        {about && control.group.admits(model) && <Heading control={control} model={model} />}
      </div>
      {!control.commanding.value && amend}
      {company.length > 0 && <Lineup control={control} models={company} />}
      {about && <Profile card={about.card} rules={control.session.rules.value} />}
      {control.commanding.value && amend}
    </section>
  );
}

/** One that can move now is sent off by pointing beyond its reach, so it needs no button for that. */
function Heading({ control, model }: { control: Control; model: Model }) {
  const { marches } = control, disabled = !control.live.value;
  if (!marches.goals.value[model.id]) {
    return hasActions(model) ? null : (
      <button
        type="button"
        disabled={disabled}
        aria-pressed={control.mode.value.kind === "send"}
        onClick={() => control.setMode({ kind: "send" })}
      >
        Set a destination… <small>for later turns</small>
      </button>
    );
  }
  return (
    <>
      {marches.due.value.includes(model.id) && (
        <button
          type="button"
          disabled={disabled}
          onClick={() => control.march([model.id])}
        >
          Go on <small>towards its flag</small>
        </button>
      )}
      <button type="button" onClick={() => marches.forget([model.id])}>Forget its destination</button>
    </>
  );
}
