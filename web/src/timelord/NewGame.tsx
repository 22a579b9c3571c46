import { useSignal } from "@preact/signals";
import { type Member, NewCampaign } from "../campaign/NewCampaign.tsx";
import type { Schemas } from "../shell/api.ts";
import type { Billing } from "../shell/App.tsx";
import { Words } from "../shell/fields.tsx";
import { plural } from "../shell/format.ts";
import { Segments } from "../shell/Segments.tsx";
import { CastOptions } from "./sheets/roles.tsx";
import type { Of } from "./types.ts";

type Lobby = Of<"Lobby">;

// No adventure has this id.
const EMPTY = "";

export function NewGame({ offer }: { offer: Schemas["Offer"] }) {
  const lobby = offer.lobby as Lobby, chosen = useSignal(lobby.adventures[0]?.id ?? EMPTY);
  const adventure = lobby.adventures.find(({ id }) => id === chosen.value);
  const name = useSignal(""), picked = useSignal<Member[] | null>(null);
  const party = picked.value ?? adventure?.party.map((character) => ({ character, player: "" })) ?? [];
  const spare = lobby.cast.filter(({ name }) => !party.some(({ character }) => character === name));
  const next = spare.find(({ role }) => role === (party.length ? "companion" : "doctor")) ?? lobby.cast[0];
  return (
    <NewCampaign
      game={offer.id}
      setup={{ adventure: adventure?.id ?? null, name: !adventure && name.value.trim() || null }}
      rules={lobby.house}
      party={party}
      onParty={(to) => picked.value = to}
      cast={<CastOptions cast={lobby.cast} />}
      next={next.name}
    >
      <Segments
        label="What to start from"
        options={{
          ...Object.fromEntries(lobby.adventures.map(({ id, name }) => [id, name])),
          [EMPTY]: "Empty campaign",
        }}
        value={chosen.value}
        onChange={(to) => chosen.value = to}
      />
      <p class="eyebrow">{adventure ? `An adventure in ${plural(adventure.scenes, "scene")}` : "A blank page"}</p>
      <h2>{adventure?.name ?? "A campaign of your own"}</h2>
      <p>
        {adventure?.about ??
          "Begin with one empty scene. Sketch maps, bring in monsters and write notes as you go: all of it is kept from one evening to the next."}
      </p>
      {!adventure && (
        <Words
          label="Name of the campaign"
          value={name.value}
          hint="A TIME LORD campaign"
          onChange={(to) => name.value = to}
        />
      )}
    </NewCampaign>
  );
}

NewGame.billing = {
  name: "TIME LORD",
  about: "Referee a role-playing campaign, with players on their phones",
  credit: "TIME LORD (1991) is by Ian Marsh and Peter Darvill-Evans.",
  icon: "people",
  campaign: true,
} satisfies Billing;
