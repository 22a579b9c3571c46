import type { ComponentType } from "preact";
import "./parts.css";
import "./top.css";
import { classes } from "../shell/format.ts";
import { IconButton } from "../shell/Icon.tsx";
import { lookUp } from "../shell/Reference.tsx";
import { TakeBack } from "../shell/rulings/TakeBack.tsx";
import type { Session } from "../shell/session.ts";
import { Settings } from "../shell/Settings.tsx";
import { TableButtons } from "../shell/table/Menu.tsx";
import { MenuItem } from "../shell/table/MenuItem.tsx";
import type { CampaignTable } from "./table.ts";
import { type Tool, Tools } from "./Tools.tsx";

const openReference = (session: Session) => lookUp({ game: session.status.peek().game, path: "" });

/** The header, and under it the prompt with the referee's tools. */
export function Top({ table, time, tools }: { table: CampaignTable; time: string; tools: Tool[] }) {
  const { session } = table;
  return (
    <>
      <header class="top rp-top">
        <a href="#/" aria-label="Home" title="Home. The campaign is saved.">
          <img src="/static/icon.svg" alt="" />
        </a>
        <h1>{session.live.value[0].name}</h1>
        <time class="rp-clock">{time}</time>
        <TakeBack session={session} />
        <span class="rp-extras">
          <IconButton
            name="book"
            label="Reference and odds"
            title="Reference and odds"
            onClick={() => openReference(session)}
          />
          <IconButton
            name="settings"
            label="Settings"
            title="Settings"
            onClick={() => session.sheet.value = { name: "settings" }}
          />
        </span>
        <TableButtons session={session} />
      </header>
      <div class="rp-bar">
        <Prompt table={table} />
        {table.runs && <Tools session={session} tools={tools} />}
      </div>
    </>
  );
}

/** The one line that says what to do, or why the last thing could not be done. */
function Prompt({ table }: { table: CampaignTable }) {
  const { session } = table, { decision } = session.status.value, view = table.view.value;
  const problem = session.problem.value;
  // The dice pad says what the roll is for.
  const now = decision?.roll ? "Throw your dice." : decision?.question ? decision.prompt : view.prompt;
  const text = session.replay.value ? "This is the past." : now;
  return (
    <div class="rp-prompt" data-state={problem ? "refused" : decision && !view.referee ? "yours" : "open"}>
      <p role="status" class={classes(problem && "unseen")}>{text}</p>
      {problem && <p role="alert">{problem}</p>}
      {problem && <IconButton name="close" label="Dismiss" onClick={() => session.problem.value = null} />}
    </div>
  );
}

type Dialogs<Table> = Record<string, ComponentType<{ table: Table; about?: string }>>;

/** The game's own dialog that is open, or the settings. It goes first in the page, so that its `data-next` counts. */
export function OpenDialog<Table extends CampaignTable>({ table, among }: { table: Table; among: Dialogs<Table> }) {
  const { session } = table, dialog = table.dialog.value, Dialog = dialog && among[dialog.name];
  return (
    <>
      {Dialog && <Dialog key={`${dialog.name} ${dialog.about}`} table={table} about={dialog.about} />}
      {session.sheet.value?.name === "settings" && (
        <Settings
          session={session}
          onClose={() => session.sheet.value = null}
        />
      )}
    </>
  );
}

/** A phone's header has no room for these. */
export const Items = ({ session }: { session: Session }) => (
  <>
    <MenuItem
      session={session}
      icon="book"
      label="Reference and odds"
      hint="Every rule and table"
      opens={() => openReference(session)}
    />
    <MenuItem session={session} icon="settings" label="Settings" hint="Speed, look and real dice" opens="settings" />
  </>
);
