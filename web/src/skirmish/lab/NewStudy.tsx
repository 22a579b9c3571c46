import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Json, messageOf, type Schemas } from "../../shell/api.ts";
import { asHost } from "../../shell/keeping/shelf.ts";
import { useReply } from "../../shell/replies.ts";
import { Segments } from "../../shell/Segments.tsx";
import { playerName } from "../../shell/together/names.ts";
import type { Lobby } from "../types.ts";
import { DialOptions, Numbers } from "./Numbers.tsx";
import { brought, type Changes, type Question, QUESTIONS, type Study, studyLink, type Workings } from "./studies.ts";

const BROUGHT = "";
const ABOUT: Record<Question, string> = {
  simulate: "Who wins, how long it takes, how it ends, and where models move and fall.",
  compare: "Two versions, played on the same seeds, to show what a change does.",
  balance: "Pick a number, such as how many monsters there are. The lab searches for its fairest value.",
};

/** A scenario to play, with the numbers that it has, and those that have been changed. */
function useDraft(scenario: string, changes: Signal<Changes>) {
  const setup: Json = scenario === BROUGHT ? brought.value! : { scenario }, asked = JSON.stringify(setup);
  const reply = useReply(asked, (signal) => asHost<Workings>("/lab/numbers", { body: setup, signal }));
  const workings = reply.question === asked ? reply.answer : undefined, dials = workings?.numbers ?? [];
  const kept = Object.entries(changes.value).filter(([id]) => dials.some((each) => each.id === id));
  return { workings, dials, problem: reply.problem, asked: { setup, changes: Object.fromEntries(kept) } };
}

export function NewStudy() {
  const { answer: offers, problem } = useReply("", () => asHost<Schemas["Offer"][]>("/offers"));
  const lobby = offers?.find(({ id }) => id === "skirmish")?.lobby as Lobby | undefined;
  return lobby ? <Form lobby={lobby} /> : <p role="status">{problem ?? "Fetching the scenarios…"}</p>;
}

function Form({ lobby }: { lobby: Lobby }) {
  const scenarios = lobby.scenarios.map(({ layout }) => layout.briefing);
  const scenario = useSignal(brought.value ? BROUGHT : scenarios[0].id), rival = useSignal<string | null>(null);
  const changes = useSignal<Changes>({}), tried = useSignal<Changes>({});
  const first = useDraft(scenario.value, changes), second = useDraft(rival.value ?? scenario.value, tried);
  const question = useSignal<Question>("simulate"), bots = useSignal<Record<string, string>>({});
  const games = useSignal("200"),
    seed = useSignal(""),
    starting = useSignal(false),
    failure = useSignal<string | null>(null);
  const searched = useSignal<{ id: string; low?: string; high?: string } | null>(null);
  const counts = first.dials.filter(({ kind }) => kind === "count");
  const dial = first.dials.find(({ id }) => id === searched.value?.id) ?? counts.at(-1) ?? first.dials.at(0);
  const { low = dial?.low, high = dial?.high } = searched.value?.id === dial?.id && searched.value || {};
  const sides = Object.entries(first.workings?.sides ?? {});

  async function start(event: Event) {
    event.preventDefault();
    const kept = rival.value === null ? first.asked.changes : {};
    const order: Partial<Schemas["Order"]> = {
      ...first.asked,
      games: Number(games.value),
      seed: seed.value ? Number(seed.value) : null,
      bots: Object.fromEntries(sides.map(([role]) => [role, bots.value[role] ?? "greedy"])),
      against: question.value === "compare" ? { ...second.asked, changes: { ...kept, ...second.asked.changes } } : null,
      balance: question.value === "balance" ? { number: dial!.id, between: [Number(low), Number(high)] } : null,
    };
    [starting.value, failure.value] = [true, null];
    await asHost<Study>("/lab/studies", { body: order })
      .then(({ id }) => location.hash = studyLink(id), (error) => failure.value = messageOf(error));
    starting.value = false;
  }

  const name = [...scenarios, lobby.free].find(({ id }) => id === brought.value?.scenario)?.name ?? "A scenario";
  const options = (
    <>
      {brought.value && <option value={BROUGHT}>Your set-up: {name}</option>}
      {scenarios.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
    </>
  );
  const refusal = failure.value ?? first.problem ?? second.problem;
  return (
    <form class="card new-study" aria-label="A new study" onSubmit={start}>
      <header>
        <h2>A new study</h2>
        <Segments label="Question" options={QUESTIONS} value={question.value} onChange={(to) => question.value = to} />
        <p class="quiet">{ABOUT[question.value]}</p>
      </header>
      <fieldset>
        <legend class="eyebrow">{question.value === "compare" ? "First version" : "Scenario"}</legend>
        <select
          aria-label="Scenario"
          value={scenario.value}
          onChange={(event) => (scenario.value = event.currentTarget.value, changes.value = {})}
        >
          {options}
        </select>
        <Numbers
          label="Change a number"
          dials={first.dials}
          changes={changes.value}
          onChange={(to) => changes.value = to}
        />
      </fieldset>
      {question.value === "compare" && (
        <fieldset>
          <legend class="eyebrow">Second version</legend>
          <select
            aria-label="Second scenario"
            value={rival.value ?? "/"}
            onChange={({ currentTarget: { value } }) => (rival.value = value === "/" ? null : value, tried.value = {})}
          >
            <option value="/">The first, with changes</option>
            {options}
          </select>
          <Numbers
            label="Try a change"
            dials={second.dials}
            changes={tried.value}
            onChange={(to) => tried.value = to}
          />
        </fieldset>
      )}
      {question.value === "balance" && dial && (
        <fieldset>
          <legend class="eyebrow">Search over</legend>
          <select
            aria-label="Number to balance"
            value={dial.id}
            onChange={(event) => searched.value = { id: event.currentTarget.value }}
          >
            <DialOptions dials={first.dials} />
          </select>
          {(["low", "high"] as const).map((end) => (
            <Figure
              key={end}
              value={String({ low, high }[end])}
              least={dial.least}
              most={dial.most}
              onInput={(to) => searched.value = { id: dial.id, low: String(low), high: String(high), [end]: to }}
            >
              {end === "low" ? "From" : "To"}
            </Figure>
          ))}
        </fieldset>
      )}
      <fieldset>
        <legend class="eyebrow">Players and games</legend>
        {sides.map(([role, side]) => (
          <label key={role} class="setting">
            {side}
            <select
              value={bots.value[role] ?? "greedy"}
              onChange={(event) => bots.value = { ...bots.value, [role]: event.currentTarget.value }}
            >
              {first.workings!.bots.map((bot) => <option key={bot} value={bot}>{playerName(bot)} ({bot})</option>)}
            </select>
          </label>
        ))}
        <Figure value={games.value} least={1} most={1e6} onInput={(to) => games.value = to}>
          Games <small class="quiet">{precision(Number(games.value))}</small>
        </Figure>
        <Figure value={seed.value} least={0} most={2 ** 53} optional onInput={(to) => seed.value = to}>
          Seed <small class="quiet">Only to repeat an earlier study.</small>
        </Figure>
      </fieldset>
      <footer>
        <button type="submit" class="primary" disabled={starting.value || !first.workings}>
          {starting.value ? "Setting up…" : "Start the study"}
        </button>
        {refusal && <p class="refusal" role="alert">{refusal}</p>}
        {sides.some(([role]) => ["search", "deep"].includes(bots.value[role])) && (
          <p class="quiet small">
            The sharp computer makes a study ten times as slow, and the deep thinker slower still.
          </p>
        )}
      </footer>
    </form>
  );
}

const precision = (games: number) => games >= 10 && `Good to about ${Math.ceil(98 / Math.sqrt(games))}% either way.`;

interface FigureProps {
  value: string;
  least: number;
  most: number;
  optional?: boolean;
  onInput: (value: string) => void;
  children: ComponentChildren;
}

const Figure = ({ value, least, most, optional, onInput, children }: FigureProps) => (
  <label class="setting">
    <span>{children}</span>
    <input
      type="number"
      value={value}
      min={least}
      max={most}
      required={!optional}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  </label>
);
