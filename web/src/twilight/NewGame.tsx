import { useSignal } from "@preact/signals";
import { type Member, NewCampaign } from "../campaign/NewCampaign.tsx";
import type { Schemas } from "../shell/api.ts";
import type { Billing } from "../shell/App.tsx";
import { Words } from "../shell/fields.tsx";
import { Segments } from "../shell/Segments.tsx";
import type { Of } from "./types.ts";

const STARTS = { squad: "The sample squad", own: "Your own party" };

export function NewGame({ offer }: { offer: Schemas["Offer"] }) {
  const { cast, house } = offer.lobby as Of<"Lobby">, name = useSignal("");
  const squad = cast.slice(0, 12).map(({ name, player }) => ({ character: name, player: player ?? "" }));
  const party = useSignal<Member[]>(squad), start = party.value.length ? "squad" : "own";
  return (
    <NewCampaign
      game={offer.id}
      setup={{ name: name.value.trim() || null }}
      rules={house}
      party={party.value}
      onParty={(to) => party.value = to}
      cast={cast.map(({ name }) => <option key={name} value={name}>{name}</option>)}
      next={cast.find(({ name }) => !party.value.some(({ character }) => character === name))?.name}
    >
      <Segments
        label="What to start from"
        options={STARTS}
        value={start}
        onChange={(to) => party.value = to === "squad" ? squad : []}
      />
      <p class="eyebrow">2nd edition: the D10 system, not the later D20 one</p>
      <h2>Tasks, skills and experience</h2>
      <p>
        Find a task, see who has the best chance, and ask for the roll. The table ticks the skills, proposes the awards
        and keeps each ledger. {start === "squad"
          ? "Begin with six invented stragglers, and change them as you like."
          : "Once it has begun, write your sheets on the page, or import them from a spreadsheet."}
      </p>
      <Words
        label="Name of the campaign"
        value={name.value}
        hint="A Twilight: 2000 campaign"
        onChange={(to) => name.value = to}
      />
    </NewCampaign>
  );
}

NewGame.billing = {
  name: "Twilight: 2000",
  about: "Referee tasks, skills and experience in the 2nd edition's D10",
  credit: "Twilight: 2000, 2nd edition (1990), is by Frank Chadwick and Game Designers' Workshop.",
  icon: "dusk",
  campaign: true,
} satisfies Billing;
