import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf, type Schemas } from "../../shell/api.ts";
import { asFile, download } from "../../shell/download.ts";
import { plural } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import { asHost } from "../../shell/keeping/shelf.ts";
import { Games } from "./Games.tsx";
import { progressOf, type Question, QUESTIONS, type Study } from "./studies.ts";
import { useWatched } from "./watching.ts";

const FILES = { html: "Report (HTML)", games: "Games (CSV)", models: "Models (CSV)" };

export function StudyPage({ id }: { id: string }) {
  const path = `/lab/studies/${id}`, failure = useSignal<string | null>(null), doomed = useSignal(false);
  const { answer, problem, refresh } = useWatched<Schemas["StudyView"]>(path, ({ state }) => state.running);
  if (!answer) return <p role="status" class={problem ? "refusal" : "quiet"}>{problem ?? "Opening the study…"}</p>;
  const { state, report, html } = answer, refusal = failure.value ?? problem ?? state.problem;

  const attempt = (doing: Promise<unknown>) =>
    doing.then(() => failure.value = null, (error) => failure.value = messageOf(error)).then(refresh);
  const steer = (route: string) => attempt(asHost(`${path}/${route}`, { method: "POST" }));
  const save = (kind: string) => attempt(asHost<File>(`${path}/files/${kind}`, { read: asFile }).then(download));
  const remove = () => attempt(asHost(path, { method: "DELETE" }).then(() => location.hash = "#/lab"));

  return (
    <>
      <header class="study">
        <p class="eyebrow">{QUESTIONS[state.kind as Question]}</p>
        <h2>{state.title}</h2>
        {!state.finished && (
          <div class="going">
            <progress aria-label="Games played" value={state.played} max={Math.max(state.played + 1, state.planned)} />
            <button
              type="button"
              class={state.running ? "" : "primary"}
              onClick={() => steer(state.running ? "stop" : "resume")}
            >
              <Icon name={state.running ? "pause" : "play"} /> {state.running ? "Stop" : "Resume"}
            </button>
            <p class="quiet">{progressOf(state)}. {timeLeft(state)}</p>
          </div>
        )}
        {refusal && <p class="refusal" role="alert">{refusal}</p>}
        <div class="buttons">
          {state.played > 0 &&
            Object.entries(FILES).map(([kind, label]) => (
              <button key={kind} type="button" onClick={() => save(kind)}>
                <Icon name="download" /> {label}
              </button>
            ))}
          <button
            type="button"
            class={doomed.value ? "harmful" : ""}
            onClick={() => doomed.value ? remove() : doomed.value = true}
            onBlur={() => doomed.value = false}
          >
            <Icon name="bin" /> {doomed.value ? "Delete it for good?" : "Delete"}
          </button>
        </div>
      </header>
      {state.played > 0 && <Printed html={html} />}
      {report.versions.length > 0 && <Games id={id} versions={report.versions} chosen={report.chosen} />}
    </>
  );
}

function timeLeft({ running, played, planned, seconds }: Study): string {
  if (!running) return "What has been played is kept.";
  if (played < 4 || played >= planned) return "";
  const left = seconds / played * (planned - played);
  return left < 50 ? "Under a minute to go." : `About ${plural(Math.round(left / 60), "minute")} to go.`;
}

/** The server writes the report, and escapes all that is in it. A shadow root keeps its styles apart from the page's. */
function Printed({ html }: { html: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current!.shadowRoot) {
      host.current!.attachShadow({ mode: "open" }).innerHTML =
        '<link rel="stylesheet" href="/static/report.css"><div></div>';
    }
    host.current!.shadowRoot!.lastElementChild!.innerHTML = html;
  }, [html]);
  return <div ref={host} />;
}
