import { Several, useFields, Words } from "../../shell/fields.tsx";
import { Percent } from "../../shell/Percent.tsx";
import { useAnswer } from "../../campaign/table.ts";
import type { Table } from "../table.ts";
import type { Of, Terms } from "../types.ts";
import { CallButtons } from "./CallButtons.tsx";

const RULES = {
  compete: "Whoever succeeds by most wins. If all fail, nobody does.",
  race: "Someone must win: the best success, or else the nearest miss.",
};

/** Who is in a contest, and each one's chance to win it. */
export function Entrants({ table, terms, kind }: { table: Table; terms: Terms; kind: keyof typeof RULES }) {
  const [fields, bind] = useFields({ who: [] as string[], rivals: "" });
  const who = fields.who.filter((id) => table.character(id));
  const rivals = fields.rivals.split(/[\s,;]+/).filter(Boolean), odd = rivals.find((each) => !/^\d{1,2}$/.test(each));
  const ready = !odd && who.length + rivals.length > 1;
  const move = { kind: "contest", ...terms, contest: kind, who, rivals };
  const { answer, refusal } = useAnswer<Of<"ContestView">>(table, ready ? move : null);
  return (
    <div class="rp-form">
      <p class="quiet small">{RULES[kind]} Ties are rolled again.</p>
      <Several label="Who takes part" among={table.view.value.characters} {...bind("who")} />
      <Words label="Rivals who are bare numbers" hint="Their levels, such as 4, 6" {...bind("rivals")} />
      {refusal && <p class="refusal" role="alert">{refusal}</p>}
      {!ready && (
        <p class="quiet">{odd ? `“${odd}” is not a level. Give figures from 0 to 99.` : "Pick at least two."}</p>
      )}
      {answer && (
        <ul class="tw-entrants" aria-label="Chances to win">
          {answer.entrants.map(({ name, target, chance }, index) => (
            <li key={index}>
              <span>
                <b>{name}</b> <small class="quiet">needs {target}</small>
              </span>{" "}
              <Percent chance={chance} />
            </li>
          ))}
          {answer.nobody.p > 0 && (
            <li class="quiet">
              <span>Nobody</span> <Percent chance={answer.nobody} />
            </li>
          )}
        </ul>
      )}
      {table.runs && (
        <CallButtons
          whose="those in the contest"
          asks={who.some((id) => table.playerOf(id))}
          disabled={!answer}
          onCall={(how) => table.playAndShow({ ...move, how })}
        />
      )}
    </div>
  );
}
