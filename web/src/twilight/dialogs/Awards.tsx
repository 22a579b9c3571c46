import { useSignal } from "@preact/signals";
import "./dialogs.css";
import { Check } from "../../shell/fields.tsx";
import { MoveDialog } from "../../campaign/MoveDialog.tsx";
import { useAnswer } from "../../campaign/table.ts";
import { plural } from "../../shell/format.ts";
import { toggled } from "../../shell/lists.ts";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";

type Award = Required<Of<"Award">>;

export function Awards({ table }: { table: Table }) {
  const { answer, refusal } = useAnswer<Of<"Proposals">>(table, { kind: "awards" });
  const { evening, calls, contests } = table.view.value;
  const changes = useSignal<Record<string, Partial<Award>>>({});
  const proposals = answer?.proposals.map((each) => ({
    ...each,
    award: { ...each.award, ...changes.value[each.award.who] } as Award,
  })) ?? [];
  const waiting = calls.some(({ outcome }) => !outcome) || contests.some(({ over }) => !over);
  return (
    <MoveDialog
      table={table}
      title={`Evening ${evening}: awards`}
      class="rp-sheets"
      verb="Confirm the awards"
      move={answer && { kind: "awards", awards: proposals.map(({ award }) => award) }}
      lacking="Working out the awards…"
      foreseen={refusal}
      holds={Object.keys(changes.value).length > 0}
    >
      <p class="quiet small">
        Each tick here is a point, to be spent once you declare a lull. A skill's bonus is proposed after a dangerous
        task, or three rolls that were not easy.
      </p>
      {waiting && <p class="harmful small">Rolls that are still waiting will be called off.</p>}
      <div class="tw-awards">
        {proposals.map(({ award, ticks, owed }) => {
          const { who, skills } = award;
          const set = (to: Partial<Award>) =>
            changes.value = { ...changes.value, [who]: { ...changes.value[who], ...to } };
          const flag = (name: "base" | "play" | "firefight" | "feat", label: string) => (
            <Check
              label={label}
              value={award[name]}
              onChange={(to) => set({ [name]: to })}
            />
          );
          const initiative = Number(award.firefight) + Number(award.feat);
          return (
            <section key={who} class="rp-card" aria-label={table.nameOf(who)}>
              <header>
                <h3>{table.nameOf(who)}</h3>
                <output>
                  {plural(Number(award.base) + Number(award.play) + skills.length, "point")}
                  {initiative > 0 && ` + ${initiative} for Initiative`}
                </output>
              </header>
              <div>{flag("base", "Played tonight")} {flag("play", "Fine play or heroism")}</div>
              {ticks.map(({ skill, why, secret }) => (
                <Check
                  key={skill}
                  label={
                    <span>
                      {skill} <small class="quiet">{why}{secret && ", in secret"}</small>
                    </span>
                  }
                  value={skills.includes(skill)}
                  onChange={() => set({ skills: toggled(skills, skill) })}
                />
              ))}
              <div>{flag("firefight", "Firefight")} {flag("feat", "Fine shot or blow")}</div>
              {owed.map((text, index) => <p key={index} class="quiet small">Earned in secret, {text}.</p>)}
            </section>
          );
        })}
      </div>
    </MoveDialog>
  );
}
