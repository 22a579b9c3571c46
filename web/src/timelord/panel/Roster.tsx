import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Check, Choose } from "../../shell/fields.tsx";
import { useAnswer } from "../../campaign/table.ts";
import { toggled } from "../../shell/lists.ts";
import { Empty } from "../../shell/Empty.tsx";
import { classes } from "../../shell/format.ts";
import { Badges, Health } from "../parts.tsx";
import { type Table, useReference } from "../table.ts";
import { Token } from "../Token.tsx";
import type { Character, Of, Side } from "../types.ts";

const SIDES: Record<Side, string> = { party: "The party", foes: "Foes", rivals: "Rivals", bystanders: "Bystanders" };

type OnPicked = (click: MouseEvent) => void;

/** Everyone in the scene, by side, and the party's members who are elsewhere. */
export function Roster({ table, onPicked }: { table: Table; onPicked: OnPicked }) {
  const { characters } = table.view.value;
  const groups = Object.entries(SIDES).map(([side, title]) => ({
    title,
    members: characters.filter((each) => each.here && each.side === side),
  }));
  groups.push({ title: "Elsewhere", members: characters.filter(({ here, side }) => !here && side === "party") });
  return (
    <section class="tl-roster" aria-label="People">
      {table.runs && <Summon table={table} />}
      {!groups.some(({ members }) => members.length) && (
        <Empty
          says={table.runs
            ? "Nobody is in this scene. Type a name above, or choose from the Cast."
            : "Nobody is in this scene yet."}
        />
      )}
      {groups.filter(({ members }) => members.length).map(({ title, members }) => (
        <div key={title}>
          <header>
            <h2 class="eyebrow">{title}</h2>
            {table.runs && members.length > 1 && (
              <button
                type="button"
                class="link"
                aria-label={`Pick all: ${title}`}
                onClick={(event) => (table.picked.value = members.map(({ id }) => id), onPicked(event))}
              >
                All
              </button>
            )}
          </header>
          <ul>{members.map((each) => <Entry key={each.id} table={table} character={each} onPicked={onPicked} />)}</ul>
        </div>
      ))}
    </section>
  );
}

function Entry({ table, character, onPicked }: { table: Table; character: Character; onPicked: OnPicked }) {
  const { id, name, shown } = character, picked = table.picked.value.includes(id);
  const player = table.view.value.players.find((each) => each.id === character.player);
  return (
    <li class={classes(picked && "rp-picked")} data-character={id}>
      <button type="button" aria-pressed={picked} onClick={(event) => (table.pick(id), onPicked(event))}>
        <Token character={character} />
        <span>
          <b>{name}</b> {player && <small class="quiet">{player.name}{player.away && ", away"}</small>}
          <span class="tl-state">
            <Health character={character} />
            <Badges character={character} />
            {shown === "hidden" && !player && <span class="rp-badge">Hidden</span>}
          </span>
        </span>
      </button>
      {table.runs && (
        <label title="Pick as well">
          <input
            type="checkbox"
            aria-label={`Pick ${name} as well`}
            checked={picked}
            onChange={() => table.picked.value = toggled(table.picked.value, id)}
          />
        </label>
      )}
    </li>
  );
}

/** "Five guards" and Enter. */
function Summon({ table }: { table: Table }) {
  const phrase = useSignal(""), hidden = useSignal(false), chosen = useSignal<Side | null>(null);
  const cast = useReference()?.cast, field = useRef<HTMLInputElement>(null);
  const like = phrase.value.trim();
  const role = cast?.find(({ name }) => name.toLowerCase() === like.toLowerCase())?.role;
  const side = chosen.value ?? (role === "doctor" || role === "companion" ? "party" : "foes");
  const move = { kind: "add", like, shown: hidden.value ? "hidden" : "seen", side };
  const { answer, refusal } = useAnswer<Of<"Forecast">>(table, like ? { kind: "forecast", move } : null);
  async function submit(event: Event) {
    event.preventDefault();
    if (!like) field.current!.focus();
    else if (await table.play(move) && phrase.value.trim() === like) [phrase.value, chosen.value] = ["", null];
  }
  return (
    <form class="tl-summon" onSubmit={submit}>
      <label class="eyebrow" for="tl-summoned">Bring someone in</label>
      <input
        type="text"
        id="tl-summoned"
        ref={field}
        list="tl-ready-made"
        placeholder="five guards"
        enterkeyhint="go"
        maxLength={60}
        value={phrase.value}
        onInput={(event) => phrase.value = event.currentTarget.value}
      />
      <datalist id="tl-ready-made">{cast?.map(({ name }) => <option key={name} value={name} />)}</datalist>
      <button type="submit">Add</button>
      <p class={classes("small", refusal ? "refusal" : "quiet")} role="status">
        {refusal ?? answer?.prospects[0].text}
      </p>
      {like && (
        <div class="small">
          <Check label="Hidden" value={hidden.value} onChange={(to) => hidden.value = to} />
          <Choose
            label="Side"
            options={Object.entries(SIDES)}
            value={side}
            onChange={(to) => chosen.value = to as Side}
          />
        </div>
      )}
    </form>
  );
}
