import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import "./paper.css";
import type { Json, Schemas } from "../../shell/api.ts";
import { Empty } from "../../shell/Empty.tsx";
import { Check } from "../../shell/fields.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { asHost } from "../../shell/keeping/shelf.ts";
import { toggled } from "../../shell/lists.ts";
import { remembered } from "../../shell/memory.ts";
import { Notice } from "../../shell/Notice.tsx";
import { useReply } from "../../shell/replies.ts";
import { Segments } from "../../shell/Segments.tsx";
import { Card } from "./Card.tsx";
import { Roster, Sheet } from "./Sheet.tsx";

const asked = remembered<Json | null>("print", null);
const paper = remembered<"a4" | "letter">("paper", /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4");
const PARTS = { sheet: "Scenario sheet", rosters: "Rosters", cards: "Cards", secrets: "Secret objectives" };

export function toPrint(query: Json) {
  asked.value = query;
  location.hash = "#/print";
}

export function Print() {
  const query = asked.value,
    parts = useSignal(["sheet", "rosters", "cards"]),
    has = (part: string) => parts.value.includes(part);
  const { answer, problem } = useReply(
    query && JSON.stringify(query),
    () => asHost<Schemas["skirmish.Printing"]>("/offers/skirmish", { body: query }),
  );
  useEffect(() => void (document.title = answer?.layout?.briefing.name ?? "Cards", scrollTo(0, 0)), [answer]);
  if (!answer) {
    return (
      <Notice title={query && !problem ? "Laying out the pages…" : "There is nothing to print"}>
        <p>{problem ?? (!query && "Choose a scenario on the home page, and then Print.")}</p>
        <a class="button" href="#/">Home</a>
      </Notice>
    );
  }
  const { layout, papers, cards } = answer, game = layout && papers && { layout, papers };
  const offered = Object.entries(PARTS).filter(([part]) =>
    game && (part !== "secrets" || (has("rosters") && papers.rosters.some(({ secrets }) => secrets.length)))
  );
  return (
    <div class={`printing ${paper.value}`}>
      <header>
        <button type="button" onClick={() => history.back()}>Back</button>
        <h1 class="unseen">Pages to print</h1>
        {offered.map(([part, label]) => (
          <Check
            key={part}
            label={label}
            value={has(part)}
            onChange={() => parts.value = toggled(parts.value, part)}
          />
        ))}
        <Segments
          label="Paper"
          options={{ a4: "A4", letter: "Letter" }}
          value={paper.value}
          onChange={(to) => paper.value = to}
        />
        <button type="button" class="primary" data-next onClick={() => print()}>
          <Icon name="print" /> Print
        </button>
      </header>
      <main>
        {!["sheet", "rosters", "cards"].some(has) && <Empty says="Tick what you want to print." />}
        {game && has("sheet") && <Sheet {...game} />}
        {game && has("rosters") &&
          papers.rosters.map((_, side) => <Roster key={side} {...game} side={side} secrets={has("secrets")} />)}
        {has("cards") && (
          <section class="leaf" aria-label="Cards">
            <div class="cards">{cards.map((card, index) => <Card key={index} card={card} />)}</div>
          </section>
        )}
      </main>
    </div>
  );
}
