import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import "./new-game.css";
import type { Schemas } from "../shell/api.ts";
import type { Billing } from "../shell/App.tsx";
import { prefersStillness } from "../shell/prefs.ts";
import { Invitation } from "./guide/parts.tsx";
import { lastScenario } from "./setup/asking.ts";
import { FreeBattle } from "./setup/FreeBattle.tsx";
import { Gallery } from "./setup/Gallery.tsx";
import { Scenario } from "./setup/Scenario.tsx";
import type { Lobby } from "./types.ts";

export function NewGame({ offer }: { offer: Schemas["Offer"] }) {
  const lobby = offer.lobby as Lobby;
  const ids = [...lobby.scenarios.map(({ layout }) => layout.briefing.id), lobby.free.id];
  const chosen = useSignal(ids.find((id) => id === lastScenario.peek()) ?? ids[0]);
  const scenario = lobby.scenarios.find(({ layout }) => layout.briefing.id === chosen.value);
  const details = useRef<HTMLDivElement>(null);

  function choose(id: string) {
    chosen.value = lastScenario.value = id;
    const top = details.current!.getBoundingClientRect().top;
    if (top > innerHeight * 0.8) {
      scrollBy({ top: top - innerHeight * 0.4, behavior: prefersStillness() ? "instant" : "smooth" });
    }
  }

  return (
    <>
      <Invitation />
      <Gallery lobby={lobby} chosen={chosen.value} onChoose={choose} />
      <div ref={details}>
        {scenario ? <Scenario key={chosen.value} offer={offer} scenario={scenario} /> : <FreeBattle offer={offer} />}
      </div>
    </>
  );
}

NewGame.billing = {
  name: "Miniatures Game",
  about: "Fight a skirmish against the computer or your friends",
  credit: "The Doctor Who Miniatures Game is by Graeme Dawson.",
  icon: "flag",
} satisfies Billing;
