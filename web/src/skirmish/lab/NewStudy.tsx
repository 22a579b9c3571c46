import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Json, messageOf, type Schemas } from "../../shell/api.ts";
import { Choose, Select } from "../../shell/fields.tsx";
import { asHost } from "../../shell/keeping/shelf.ts";
import { useReply } from "../../shell/replies.ts";
import { Segments } from "../../shell/Segments.tsx";
import { playerName } from "../../shell/together/names.ts";
import type { Lobby } from "../types.ts";
import { DialOptions, Numbers } from "./Numbers.tsx";
import {
  BROUGHT,
  brought,
  type Changes,
  type Dial,
  type Question,
  QUESTIONS,
  studied,
  type Study,
  studyLink,
  type Workings,
} from "./studies.ts";

/** In place of a second scenario. No id is like it. */
const THE_FIRST = "/";
const ABOUT: Record<Question, string> = {
  simulate: "Who wins, how long it takes, how it ends, and where models move and fall.",
  compare: "Two versions, played on the same seeds, to show what a change does.",
  balance: "Pick a number, such as how many monsters there are. The lab searches for its fairest value.",
};

/** A scenario to play, with the numbers that it has, and those that have been changed. */
function useVersion(scenario: string, changes: Signal<Changes>) {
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
  const options = scenarios.map(({ id, name }) => [id, name]);
  if (brought.value) {
    const name = [...scenarios, lobby.free].find(({ id }) => id === brought.value!.scenario)?.name ?? "A scenario";
    options.unshift([BROUGHT, `Your set-up: ${name}`]);
  }
  const scenario = options.find(([id]) => id === studied.value)?.[0] ?? options[0][0], rival = useSignal(THE_FIRST);
  const changes = useSignal<Changes>({}), tried = useSignal<Changes>({});
  const first = useVersion(scenario, changes),
    second = useVersion(rival.value === THE_FIRST ? scenario : rival.value, tried);
  const question = useSignal<Question>("simulate"), bots = useSignal<Record<string, string>>({});
  const games = useSignal("200"), seed = useSignal(""), searched = useSignal<Search | null>(null);
  const starting = useSignal(false), failure = useSignal<string | null>(null);
  const search = searchAmong(first.dials, searched.value);
  const sides = Object.entries(first.workings?.sides ?? {});

  async function start(event: Event) {
    event.preventDefault();
    const kept = rival.value === THE_FIRST ? first.asked.changes : {};
    const order: Partial<Schemas["Order"]> = {
      ...first.asked,
      games: Number(games.value),
      seed: seed.value ? Number(seed.value) : null,
      bots: Object.fromEntries(sides.map(([role]) => [role, bots.value[role] ?? "greedy"])),
      against: question.value === "compare" ? { ...second.asked, changes: { ...kept, ...second.asked.changes } } : null,
      balance: question.value === "balance" && search
        ? { number: search.id, between: [Number(search.low), Number(search.high)] }
        : null,
    };
    [starting.value, failure.value] = [true, null];
    await asHost<Study>("/lab/studies", { body: order })
      .then(({ id }) => location.hash = studyLink(id), (error) => failure.value = messageOf(error));
    starting.value = false;
  }

  const refusal = failure.value ?? first.problem ?? second.problem;
  return (
    <form class="card new-study" aria-label="A new study" onSubmit={start} data-next>
      <header>
        <h2>A new study</h2>
        <Segments label="Question" options={QUESTIONS} value={question.value} onChange={(to) => question.value = to} />
        <p class="quiet">{ABOUT[question.value]}</p>
      </header>
      <fieldset>
        <legend class="eyebrow">{question.value === "compare" ? "First version" : "Scenario"}</legend>
        <Select
          label="Scenario"
          options={options}
          value={scenario}
          onChange={(to) => (studied.value = to, changes.value = {})}
        />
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
          <Select
            label="Second scenario"
            options={[[THE_FIRST, "The first, with changes"], ...options]}
            value={rival.value}
            onChange={(to) => (rival.value = to, tried.value = {})}
          />
          <Numbers
            label="Try a change"
            dials={second.dials}
            changes={tried.value}
            onChange={(to) => tried.value = to}
          />
        </fieldset>
      )}
      {question.value === "balance" && search && (
        <SearchOver
          dials={first.dials}
          search={search}
          onChange={(to) => searched.value = to}
        />
      )}
      <fieldset>
        <legend class="eyebrow">Players and games</legend>
        {sides.map(([role, side]) => (
          <Choose
            key={role}
            label={side}
            options={first.workings!.bots.map((bot) => [bot, `${playerName(bot)} (${bot})`])}
            value={bots.value[role] ?? "greedy"}
            onChange={(to) => bots.value = { ...bots.value, [role]: to }}
          />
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

/** The number to balance, and the ends of its range as they are typed. */
interface Search {
  id: string;
  low: string;
  high: string;
}

const usualSearch = ({ id, low, high }: Dial): Search => ({ id, low: `${low}`, high: `${high}` });

/** The one that was chosen, if this scenario has it. The last force is most often the monsters. */
function searchAmong(dials: Dial[], chosen: Search | null): Search | undefined {
  if (dials.some(({ id }) => id === chosen?.id)) return chosen!;
  const usual = dials.findLast(({ kind }) => kind === "count") ?? dials.at(0);
  return usual && usualSearch(usual);
}

function SearchOver({ dials, search, onChange }: { dials: Dial[]; search: Search; onChange(to: Search): void }) {
  const dial = (id: string) => dials.find((each) => each.id === id)!, { least, most } = dial(search.id);
  return (
    <fieldset>
      <legend class="eyebrow">Search over</legend>
      <select
        aria-label="Number to balance"
        value={search.id}
        onChange={(event) => onChange(usualSearch(dial(event.currentTarget.value)))}
      >
        <DialOptions dials={dials} />
      </select>
      <Figure value={search.low} least={least} most={most} onInput={(low) => onChange({ ...search, low })}>From</Figure>
      <Figure value={search.high} least={least} most={most} onInput={(high) => onChange({ ...search, high })}>
        To
      </Figure>
    </fieldset>
  );
}

/** The 95% interval of a win rate near a half. */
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
