import { useSignal } from "@preact/signals";
import { Check } from "../../shell/fields.tsx";
import { useAnswer } from "../../campaign/table.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Empty } from "../../shell/Empty.tsx";
import { Health, OfferButton } from "../parts.tsx";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";

export function Tend({ table, about }: { table: Table; about?: string }) {
  const patient = table.character(about), supplied = useSignal(false);
  const { answer, refusal } = useAnswer<Of<"Treatments">>(table, {
    kind: "treat",
    patient: about,
    supplied: supplied.value,
  });
  const done = () => (table.close(), table.picked.value = []);
  return !patient ? null : (
    <Dialog title={`Tend ${patient.name}`} onClose={() => table.close()}>
      <Health character={patient} />
      <p class="quiet small">Any try takes 15 minutes and stops the bleeding, whether or not it heals.</p>
      {table.runs && (
        <Check
          label="Bandages and the right drugs are to hand"
          value={supplied.value}
          onChange={(to) => supplied.value = to}
        />
      )}
      <ul class="tl-offers">
        {answer?.offers.map((offer) => (
          <li key={offer.label}>
            <OfferButton table={table} offer={offer} onDone={done} />
            {offer.refusal && <p class="quiet small">{offer.refusal}</p>}
          </li>
        ))}
      </ul>
      {refusal && <p class="refusal" role="alert">{refusal}</p>}
      {answer?.offers.length === 0 && (
        <Empty
          says={table.runs
            ? "Nobody who would help is awake in this scene. Bring someone in."
            : "Nobody whom you play is awake in this scene. Ask another player, or the referee."}
        />
      )}
    </Dialog>
  );
}
