import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf, type Schemas } from "../../shell/api.ts";
import { asFile, download } from "../../shell/download.ts";
import { Empty } from "../../shell/Empty.tsx";
import { plural } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import { asHost } from "../../shell/keeping/shelf.ts";
import { useReply } from "../../shell/replies.ts";
import { type Risk, Sure } from "../../shell/workshop/Sure.tsx";
import { listWorks, workLink } from "../../shell/workshop/work.ts";
import { Games } from "./Games.tsx";
import { progressOf, type Question, QUESTIONS, type Study } from "./studies.ts";
import { useWatched } from "./watching.ts";

const FILES = { html: "Report (HTML)", games: "Games (CSV)", models: "Models (CSV)" };

export function StudyPage({ id }: { id: string }) {
  const path = `/lab/studies/${id}`, failure = useSignal<string | null>(null), risk = useSignal<Risk | null>(null);
  const works = useReply("", () => listWorks()).answer;
  const { answer, problem, refresh } = useWatched<Schemas["StudyView"]>(path, ({ state }) => state.running);
  if (!answer) return <p role="status" class={problem ? "refusal" : "quiet"}>{problem ?? "Opening the study…"}</p>;
  const { state, report, html } = answer, refusal = failure.value ?? problem ?? state.problem;

  const attempt = (doing: Promise<unknown>) =>
    doing.then(() => failure.value = null, (error) => failure.value = messageOf(error)).then(refresh);
  const steer = (route: string) => attempt(asHost(`${path}/${route}`, { method: "POST" }));
  const save = (kind: string) => attempt(asHost<File>(`${path}/files/${kind}`, { read: asFile }).then(download));
  const remove = () => attempt(asHost(path, { method: "DELETE" }).then(() => location.hash = "#/lab"));
  const deletion = {
    title: "Delete it for good?",
    text: "The study will be gone, with its games. This cannot be undone.",
    does: "Delete for good",
    run: remove,
  };
  const source = works?.find(({ holds }) =>
    holds.some(({ what, name }) => what === "scenario" && name === state.title)
  );

  return (
    <>
      <header class="study">
        <p class="eyebrow">{QUESTIONS[state.kind as Question]}</p>
        <h2 data-next>{state.title}</h2>
        <p class="unseen" role="status">
          {state.finished ? `Finished. ${report.verdict}` : state.running ? "Playing." : "Stopped."}
        </p>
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
          {source && (
            <a class="button primary" href={workLink(source.id)}>
              <Icon name="pencil" /> Change the scenario
            </a>
          )}
          <a class="button" href="#/lab">
            <Icon name="flask" /> Another study
          </a>
          {state.played > 0 &&
            Object.entries(FILES).map(([kind, label]) => (
              <button key={kind} type="button" onClick={() => save(kind)}>
                <Icon name="download" /> {label}
              </button>
            ))}
          <button type="button" onClick={() => risk.value = deletion}>
            <Icon name="bin" /> Delete
          </button>
        </div>
      </header>
      {state.played > 0 ? <Printed html={html} /> : (
        <Empty
          says={state.running
            ? "The report begins with the first game. You can leave this page, and the study will go on."
            : "No game has been played. Resume the study for its report."}
        />
      )}
      {report.versions.length > 0 && <Games id={id} versions={report.versions} chosen={report.chosen} />}
      {risk.value && <Sure risk={risk.value} onClose={() => risk.value = null} />}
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
  const host = useRef<HTMLDivElement>(null), { answer: styles } = useReply("", reportStyles);
  useLayoutEffect(() => {
    if (!styles) return;
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    root.innerHTML = html;
  }, [html, styles]);
  return <div ref={host} />;
}

const reportStyles = async () => new CSSStyleSheet().replace(await (await fetch("/static/report.css")).text());
