import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf, type Schemas } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { download } from "../download.ts";
import { slug } from "../format.ts";
import { Icon, IconButton, type IconName } from "../Icon.tsx";
import { asHost } from "../keeping/shelf.ts";
import { useReply } from "../replies.ts";
import type { EditorProps } from "./OpenWork.tsx";
import { exportPack } from "./packs.tsx";
import { makeWork, mayDelete } from "./work.ts";

/** It runs once the work is saved, and may give something to say. */
export interface Command {
  icon: IconName;
  label: string;
  hint: string;
  run(): unknown;
}

interface Props extends EditorProps {
  title: string;
  /** Those in the bar, and those in its menu. */
  main?: Command[];
  more?: Command[];
  children: ComponentChildren;
}

/** What goes round any editor: saving, undo, and what can be done with the work. */
export function Bench({ work, reopen, title, main = [], more = [], children }: Props) {
  const menu = useSignal(false), told = useSignal(""), busy = useSignal(false), trouble = work.trouble.value;
  const listed = useReply(work.id, () => asHost<Schemas["ListedWork"][]>("/works")).answer?.find(({ id }) =>
    id === work.id
  );
  const users = listed?.used_by ?? [];
  useEffect(() => void (document.title = `${title} · Timescoop`), [title]);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? work.redo : work.undo)();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  async function run(command: Command) {
    [menu.value, told.value, busy.value] = [false, "", true];
    const said = await work.flush() && await (async () => await command.run())().catch(messageOf);
    [told.value, busy.value] = [typeof said === "string" ? said : "", false];
  }
  const save = () => download(new File([work.stored.text], `${slug(title) || "content"}.toml`));
  const copy = () =>
    makeWork(work.game, work.now.value).then(() => work.forget(), (why) => told.value = messageOf(why));
  const commands: Command[] = [
    {
      icon: "download",
      label: "Export a pack",
      hint: "One file for a friend, with all that it needs",
      run: () => exportPack([work.id]),
    },
    ...more,
    { icon: "copy", label: "Download its TOML", hint: "For a text editor, or the command line", run: save },
    {
      icon: "bin",
      label: "Delete",
      hint: "It can be restored",
      run: () =>
        mayDelete(users) &&
        asHost(`/works/${work.id}`, { method: "DELETE" }).then(() => void (location.hash = "#/workshop")),
    },
  ];
  return (
    <div class="bench">
      <header class="top">
        <a href="#/workshop" aria-label="The workshop" title="The workshop">
          <img src="/static/icon.svg" alt="" />
        </a>
        <div class="named">
          <h1>{title}</h1>
          <small role="status">{trouble ? "Not saved" : work.saved.value ? "Saved" : "Saving…"}</small>
        </div>
        {(["undo", "redo"] as const).map((step) => (
          <button
            key={step}
            type="button"
            class={`icon ${step}`}
            aria-label={step === "undo" ? "Undo" : "Redo"}
            title={step === "undo" ? "Undo (Ctrl+Z)" : "Redo (Ctrl+Y)"}
            disabled={!(step === "undo" ? work.past : work.future).value.length}
            onClick={work[step]}
          >
            <Icon name="undo" />
          </button>
        ))}
        {main.map((each, index) => (
          <button
            key={each.label}
            type="button"
            class={index ? "" : "primary"}
            aria-label={each.label}
            title={each.hint}
            disabled={busy.value}
            onClick={() => run(each)}
          >
            <Icon name={each.icon} /> <span>{each.label}</span>
          </button>
        ))}
        <IconButton name="menu" label="More" title="Export, print and more" onClick={() => menu.value = true} />
      </header>
      <div>
        {work.stored.deleted && <p class="banner">This is deleted, and not in use. Restore it in the workshop.</p>}
        {users.length > 0 && (
          <p class="banner">Used by name in {users.join(", ")}. If you rename it, choose it again there.</p>
        )}
        {trouble && (
          <p class="banner" role="alert">
            <span>{trouble.why} This browser is keeping your changes.</span>
            {trouble.stale && <button type="button" onClick={copy}>Keep mine as a copy</button>}
            {trouble.stale && <button type="button" onClick={() => (work.forget(), reopen())}>Drop mine</button>}
          </p>
        )}
        {told.value && (
          <p class="banner" role="alert">
            <span>{told.value}</span>
            <IconButton name="close" label="Dismiss" onClick={() => told.value = ""} />
          </p>
        )}
      </div>
      {children}
      {menu.value && (
        <Dialog title={title} onClose={() => menu.value = false}>
          <div class="menu">
            {commands.map((each) => (
              <button key={each.label} type="button" onClick={() => run(each)}>
                <Icon name={each.icon} />
                <span>
                  <b>{each.label}</b> <small class="quiet">{each.hint}</small>
                </span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
