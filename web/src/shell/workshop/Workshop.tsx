import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import "./workshop.css";
import { messageOf, type Schemas } from "../api.ts";
import type { Games } from "../App.tsx";
import { ago, capital } from "../format.ts";
import { Icon, IconButton } from "../Icon.tsx";
import { Import } from "../keeping/Import.tsx";
import { asHost } from "../keeping/shelf.ts";
import { Masthead } from "../Masthead.tsx";
import { useReply } from "../replies.ts";
import { Arriving, arriving, exportPack } from "./packs.tsx";
import { makeWork, mayDelete, workLink } from "./work.ts";

type Listed = Schemas["ListedWork"];

export function Workshop({ games }: { games: Games }) {
  const changes = useSignal(0), told = useSignal("");
  const { answer, problem } = useReply(
    `${changes.value}`,
    () => Promise.all(["", "?deleted=true"].map((each) => asHost<Listed[]>(`/works${each}`))),
    { about: arriving.value?.done },
  );
  useEffect(() => void (document.title = "The workshop · Timescoop", scrollTo(0, 0)), []);
  const [works, deleted] = answer ?? [[], []], usable = works.filter(({ in_use }) => in_use).map(({ id }) => id);

  async function attempt(task: Promise<unknown>, done = "") {
    told.value = await task.then((said) => typeof said === "string" ? said : done, messageOf);
    changes.value++;
  }
  const change = ({ id, title }: Listed, route: string, done: string) =>
    attempt(asHost(`/works/${id}${route}`, { method: route ? "POST" : "DELETE" }), `“${title}” is ${done}.`);

  return (
    <div class="home workshop">
      <Masthead says="The workshop: make scenarios and models of your own, and send them to friends.">
        <Import what="pack" />
        <a class="button" href="#/">Home</a>
      </Masthead>
      <main>
        {Object.entries(games).map(([id, { workshop }]) => workshop && <workshop.New key={id} />)}
        <section>
          <header class="setting">
            <h2 class="eyebrow">What you have</h2>
            {usable.length > 1 && (
              <button type="button" onClick={() => attempt(exportPack(usable))}>
                <Icon name="download" /> Export all as one pack
              </button>
            )}
          </header>
          <p role="status" class={problem ? "refusal" : "told"}>{problem ?? told.value}</p>
          {answer && !works.length && (
            <p class="quiet">Nothing yet. Start something above, or import a pack that a friend has sent you.</p>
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
                  {!work.in_use && <span class="refusal">Not in use until it is mended</span>}
                </a>
                <div>
                  <IconButton
                    name="download"
                    label={`Export ${work.title}`}
                    title="Export it as a pack"
                    onClick={() => attempt(exportPack([work.id]))}
                  />
                  <IconButton
                    name="bin"
                    label={`Delete ${work.title}`}
                    title="Delete"
                    onClick={() => mayDelete(work.used_by) && change(work, "", "deleted. It can be restored below")}
                  />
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
          <details>
            <summary>Deleted ({deleted.length})</summary>
            {deleted.map((work) => (
              <p key={work.id} class="setting">
                <span>
                  <b>{work.title}</b> <span class="quiet">{kinds(work)}, {ago(work.updated)}</span>
                </span>
                <span class="buttons">
                  <button type="button" onClick={() => change(work, "/restore", "back")}>Restore</button>
                  <button
                    type="button"
                    onClick={() => confirm(`Erase “${work.title}” for good?`) && change(work, "/erase", "erased")}
                  >
                    Erase
                  </button>
                </span>
              </p>
            ))}
          </details>
        )}
      </main>
      <Arriving />
    </div>
  );
}

const kinds = ({ holds }: Listed) => capital([...new Set(holds.map(({ what }) => what))].join(", ") || "a draft");
