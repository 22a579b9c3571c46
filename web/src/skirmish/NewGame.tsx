import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import "./new-game.css";
import type { Schemas } from "../shell/api.ts";
import { FreeBattle } from "./setup/FreeBattle.tsx";
import { Gallery } from "./setup/Gallery.tsx";
import { Scenario } from "./setup/Scenario.tsx";
import type { Lobby } from "./types.ts";

export function NewGame({ offer }: { offer: Schemas["Offer"] }) {
  const lobby = offer.lobby as Lobby;
  const chosen = useSignal(lobby.scenarios[0].layout.briefing.id);
  const scenario = lobby.scenarios.find(({ layout }) => layout.briefing.id === chosen.value);
  const details = useRef<HTMLDivElement>(null);

  function choose(id: string) {
    chosen.value = id;
    const top = details.current!.getBoundingClientRect().top;
    if (top > innerHeight * 0.8) scrollBy({ top: top - innerHeight * 0.4, behavior: "smooth" });
  }

  return (
    <section class="new-game">
      <h2 class="eyebrow">{offer.title}: a new game</h2>
      <Gallery lobby={lobby} chosen={chosen.value} onChoose={choose} />
      <div ref={details}>
        {scenario ? <Scenario key={chosen.value} offer={offer} scenario={scenario} /> : <FreeBattle offer={offer} />}
      </div>
    </section>
  );
}
