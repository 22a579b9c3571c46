import { useAnswer } from "../../campaign/table.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Empty } from "../../shell/Empty.tsx";
import { classes, signed } from "../../shell/format.ts";
import { ReferenceLink } from "../../shell/Reference.tsx";
import type { Table } from "../table.ts";
import { GAME, type Of } from "../types.ts";
import { PointsHeld } from "./SheetView.tsx";

export function Ledger({ table, about: who }: { table: Table; about?: string }) {
  const { answer, refusal } = useAnswer<Of<"Ledger">>(table, { kind: "ledger", who }), character = table.character(who);
  const amend = () => (table.close(), table.session.sheet.value = { name: "amend", about: who });
  return (
    <Dialog title={`${table.nameOf(who!)}'s ledger`} class="rp-sheets" onClose={() => table.close()}>
      {refusal && <p class="refusal" role="alert">{refusal}</p>}
      {character && <PointsHeld points={character.points} />}
      {table.runs && (
        <div>
          <button type="button" onClick={amend}>Give or take points</button>
        </div>
      )}
      {answer && !answer.lines.length && (
        <Empty says="No points yet. They are awarded when the referee ends the evening." />
      )}
      {answer && answer.lines.length > 0 && (
        <table class="tw-ledger">
          <thead>
            <tr>
              <th>Evening</th>
              <th>Why, the latest first</th>
              <th>Points</th>
              <th>Left</th>
            </tr>
          </thead>
          <tbody>
            {answer.lines.toReversed().map(({ evening, why, rule, amount, pool, of, balance }, index) => (
              <tr key={index}>
                <td>{evening}</td>
                <td>
                  <ReferenceLink game={GAME} path={`rules/${rule}`}>{why}</ReferenceLink>{" "}
                  <small class="quiet">
                    {pool
                      ? `${pool} points`
                      : of && amount < 0
                      ? `From the points of evening ${of}`
                      : "Points for any skill"}
                  </small>
                </td>
                <td class={classes(amount < 0 && "harmful")}>{signed(amount)}</td>
                <td>{balance}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}
