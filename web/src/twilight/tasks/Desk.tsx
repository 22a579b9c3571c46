import { useSignal } from "@preact/signals";
import { Empty } from "../../shell/Empty.tsx";
import { Check, Words } from "../../shell/fields.tsx";
import { Segments } from "../../shell/Segments.tsx";
import { type Table, useNames } from "../table.ts";
import type { Names, Task, Terms } from "../types.ts";
import { Entrants } from "./Entrants.tsx";
import { Finder } from "./Finder.tsx";
import { Ranking } from "./Ranking.tsx";
import { Consequences, Switches, termsFor } from "./Switches.tsx";

const WAYS = { alone: "Each alone", compete: "Competition", race: "Race" };

/** Find a task, set its conditions, and see who has the best chance. */
export function Desk({ table }: { table: Table }) {
  const picked = useSignal<{ task: Task; terms: Terms } | null>(null);
  const language = useSignal<string | undefined>(undefined);
  const way = useSignal<keyof typeof WAYS>("alone"), dice = useSignal(""), names = useNames(table);
  const { characters } = table.view.value, sought = useSignal("");
  function pick(task: Task) {
    [picked.value, way.value, dice.value] = [{ task, terms: termsFor(task, language.value) }, "alone", ""];
  }
  function set(terms: Terms) {
    [picked.value, language.value] = [{ task: picked.value!.task, terms }, terms.language ?? language.value];
  }
  const { task, terms } = picked.value ?? {};
  return (
    <div class="tw-desk">
      <Finder
        text={sought.value}
        onText={(to) => sought.value = to}
        table={table}
        onPick={pick}
        hints={!task}
      />
      {!characters.length && table.runs && (
        <Empty says="There are no characters to roll for yet.">
          <button type="button" class="primary" onClick={() => table.open("characters")}>Bring in a party</button>
        </Empty>
      )}
      {task && terms && !sought.value.trim() && (
        <>
          <Switches
            key={task.id}
            {...{ task, terms, names }}
            onChange={set}
            people={characters}
            weapons={characters.flatMap(({ sheet }) => sheet.weapons as Names["weapons"])}
          >
            <Check
              label="Routine: earns nothing"
              value={!!terms.routine}
              onChange={(to) => set({ ...terms, routine: to })}
            />
            <Check
              label="Very dangerous"
              value={!!terms.dangerous}
              onChange={(to) => set({ ...terms, dangerous: to })}
            />
            {way.value === "alone" && (
              <Words
                label="Your real dice, for the next Roll or Secret"
                hint="9, 4"
                value={dice.value}
                onChange={(to) => dice.value = to}
              />
            )}
          </Switches>
          <Segments label="How they try it" options={WAYS} value={way.value} onChange={(to) => way.value = to} />
          {way.value === "alone"
            ? <Ranking key={task.id} table={table} terms={terms} dice={dice} />
            : <Entrants table={table} terms={terms} kind={way.value} />}
          <Consequences task={task} />
        </>
      )}
    </div>
  );
}
