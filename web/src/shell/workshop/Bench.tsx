import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { download } from "../download.ts";
import { slug } from "../format.ts";
import { Icon, IconButton, type IconName } from "../Icon.tsx";
import { asHost } from "../keeping/shelf.ts";
import { useReply } from "../replies.ts";
import type { EditorProps } from "./OpenWork.tsx";
import { exportPack } from "./packs.tsx";
import { needed, type Risk, Sure } from "./Sure.tsx";
import { listWorks, makeWork, type Work } from "./work.ts";

/** It runs once the work is saved, and may give something to say. */
export interface Command {
  icon: IconName;
  label: string;
  hint: string;
  run(): unknown;
}

interface Props extends EditorProps {
  title: string;
  /** All are in the menu. The `main` ones are also in the bar, where a phone has room only for their icons. */
  main?: Command[];
  more?: Command[];
  /** What the work was begun for, which is offered in a banner. */
  errand?: Command;
  children: ComponentChildren;
}

const leave = () => void (location.hash = "#/workshop");

/** What goes round any editor: saving, undo, and what can be done with the work. */
export function Bench({ work, reopen, title, main = [], more = [], errand, children }: Props) {
  const menu = useSignal(false), told = useSignal(""), busy = useSignal(false), risk = useSignal<Risk | null>(null);
  const users = useReply(work.id, () => listWorks()).answer?.find(({ id }) => id === work.id)?.used_by ?? [];
  const trouble = work.trouble.value;
  useEffect(() => void (document.title = `${title} · Timescoop`), [title]);

  async function attempt(task: () => unknown) {
    [menu.value, told.value, busy.value] = [false, "", true];
    try {
      const said = await task();
      if (typeof said === "string") told.value = said;
    } catch (error) {
      told.value = messageOf(error);
    }
    busy.value = false;
  }
  const run = (command: Pick<Command, "run">) => attempt(async () => await work.flush() && command.run());
  const remove = () => asHost(`/works/${work.id}`, { method: "DELETE" }).then(leave);
  const keepAsCopy = () => attempt(() => makeWork(work.game, work.now.value).then(() => work.forget()));
  const commands: Command[] = [
    ...main,
    {
      icon: "download",
      label: "Export a pack",
      hint: "One file for a friend, with all that it needs",
      run: () => exportPack([work.id]),
    },
    ...more,
    {
      icon: "copy",
      label: "Export its TOML",
      hint: "For a text editor, or the command line",
      run: () => download(new File([work.stored.text], `${slug(title) || "content"}.toml`)),
    },
    { icon: "house", label: "The workshop", hint: "Everything that you have made", run: leave },
    {
      icon: "bin",
      label: "Delete",
      hint: "It can be restored",
      run: () => users.length ? risk.value = needed(users, () => run({ run: remove })) : remove(),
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
          <small>{trouble ? "Not saved" : work.saved.value ? "Saved" : "Saving…"}</small>
        </div>
        <Undoing work={work} />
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
          <p class="banner">Used in {users.join(", ")}. Any change shows there too, even a new name.</p>
        )}
        {errand && (
          <p class="banner errand">
            <span>{errand.hint}</span>
            <button type="button" class="primary" onClick={() => run(errand)}>
              <Icon name={errand.icon} /> {errand.label}
            </button>
          </p>
        )}
        {trouble && (
          <p class="banner" role="alert">
            <span>{trouble.why} This browser is keeping your changes.</span>
            {trouble.stale && <button type="button" onClick={keepAsCopy}>Keep mine as a copy</button>}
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
      {risk.value && <Sure risk={risk.value} onClose={() => risk.value = null} />}
    </div>
  );
}

/** They are never quite disabled, as the focus would be lost with the last step. */
function Undoing({ work }: { work: Work }) {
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
  const steps = [
    { label: "Undo", keys: "Ctrl+Z", left: work.past.value, take: work.undo },
    { label: "Redo", keys: "Ctrl+Y", left: work.future.value, take: work.redo },
  ];
  return (
    <>
      {steps.map(({ label, keys, left, take }) => (
        <button
          key={label}
          type="button"
          class={`icon ${slug(label)}`}
          aria-label={label}
          title={`${label} (${keys})`}
          aria-disabled={!left.length}
          onClick={take}
        >
          <Icon name="undo" />
        </button>
      ))}
    </>
  );
}
