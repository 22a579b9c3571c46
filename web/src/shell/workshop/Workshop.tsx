import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import "./workshop.css";
import { messageOf } from "../api.ts";
import type { Games } from "../App.tsx";
import { Empty } from "../Empty.tsx";
import { ago, capital } from "../format.ts";
import { Icon, IconButton } from "../Icon.tsx";
import { Import } from "../keeping/Import.tsx";
import { asHost } from "../keeping/shelf.ts";
import { Masthead } from "../Masthead.tsx";
import { useReply } from "../replies.ts";
import { Arriving, arriving, exportPack } from "./packs.tsx";
import { needed, type Risk, Sure } from "./Sure.tsx";
import { type Listed, listWorks, makeWork, workLink } from "./work.ts";

export function Workshop({ games }: { games: Games }) {
  const changes = useSignal(0), told = useSignal(""), risk = useSignal<Risk | null>(null);
  const { answer, problem } = useReply(`${changes.value}`, () => Promise.all([listWorks(), listWorks(true)]), {
    about: arriving.value?.done,
  });
  useEffect(() => void (document.title = "The workshop · Timescoop", scrollTo(0, 0)), []);
  const [works, deleted] = answer ?? [[], []], usable = works.filter(({ in_use }) => in_use).map(({ id }) => id);

  async function attempt(task: Promise<unknown>, done = "") {
    told.value = await task.then((said) => typeof said === "string" ? said : done, messageOf);
    changes.value++;
  }
  function remove({ id, title, used_by }: Listed) {
    const run = () =>
      attempt(asHost(`/works/${id}`, { method: "DELETE" }), `“${title}” is deleted. It can be restored below.`);
    if (used_by.length) risk.value = needed(used_by, run);
    else run();
  }
  const restore = ({ id, title }: Listed) =>
    attempt(asHost(`/works/${id}/restore`, { method: "POST" }), `“${title}” is back.`);
  const erase = ({ id, title }: Listed) =>
    risk.value = {
      title: "Erase it for good?",
      text: `“${title}” will be gone. This cannot be undone.`,
      does: "Erase for good",
      run: () => attempt(asHost(`/works/${id}/erase`, { method: "POST" }), `“${title}” is erased.`),
    };

  return (
    <div class="home workshop">
      <Masthead says="The workshop: make and share your own.">
        <Import what="pack" />
        <a class="button" href="#/">Home</a>
      </Masthead>
      <main>
        {Object.entries(games).map(([id, { workshop }]) => workshop && <workshop.New key={id} />)}
        <section>
          <header class="setting">
            <h2 class="eyebrow" data-next={changes.value > 0 || undefined}>What you have</h2>
            {usable.length > 1 && (
              <button type="button" onClick={() => attempt(exportPack(usable))}>
                <Icon name="download" /> Export all as one pack
              </button>
            )}
          </header>
          <p role="status" class={problem ? "refusal" : "told"}>{problem ?? told.value}</p>
          {answer && !works.length && (
            <Empty says="Nothing yet. Start something above, or import a pack that a friend has sent you." />
          )}
          <ul class="saved works">
            {works.map((work) => (
              <li key={work.id}>
                <a href={workLink(work.id)}>
                  <b>{work.title}</b>
                  <span>{kinds(work)} · {games[work.game]?.NewGame.billing.name}</span>
                  <span class="quiet">
                    {[work.pack && `From “${work.pack}”`, ago(work.updated)].filter(Boolean).join(" · ")}
                  </span>
                  {!work.in_use && <span class="refusal">Not in use. Open it to see what to mend.</span>}
                </a>
                <div>
                  <IconButton
                    name="download"
                    label={`Export ${work.title}`}
                    title="Export it as a pack"
                    onClick={() => attempt(exportPack([work.id]))}
                  />
                  <IconButton name="bin" label={`Delete ${work.title}`} title="Delete" onClick={() => remove(work)} />
                </div>
              </li>
            ))}
          </ul>
        </section>
        <section>
          <h2 class="eyebrow">Write a file by hand</h2>
          <p class="quiet">
            Content for any game can be typed here as TOML, or imported from a file. It is checked as you go.
          </p>
          <div class="buttons">
            {Object.entries(games).map(([id, { NewGame }]) => (
              <button
                key={id}
                type="button"
                onClick={() => attempt(makeWork(id, { text: `game = "${id}"\n\n` }))}
              >
                {NewGame.billing.name}
              </button>
            ))}
          </div>
        </section>
        {deleted.length > 0 && (
          <details class="deleted">
            <summary class="eyebrow">Deleted ({deleted.length})</summary>
            <ul>
              {deleted.map((work) => (
                <li key={work.id} class="card">
                  <p>
                    <strong>{work.title}</strong> <span class="quiet">{kinds(work)} · deleted {ago(work.updated)}</span>
                  </p>
                  <div class="buttons">
                    <button type="button" aria-label={`Restore ${work.title}`} onClick={() => restore(work)}>
                      Restore
                    </button>
                    <button type="button" aria-label={`Erase ${work.title}`} onClick={() => erase(work)}>Erase…</button>
                  </div>
                </li>
              ))}
            </ul>
          </details>
        )}
        <Arriving />
        {risk.value && <Sure risk={risk.value} onClose={() => risk.value = null} />}
      </main>
    </div>
  );
}

const kinds = ({ holds }: Listed) => capital([...new Set(holds.map(({ what }) => what))].join(", ") || "a draft");
