import { useEffect } from "preact/hooks";
import "./lab.css";
import { Empty } from "../../shell/Empty.tsx";
import { ago } from "../../shell/format.ts";
import { Masthead } from "../../shell/Masthead.tsx";
import { NewStudy } from "./NewStudy.tsx";
import { progressOf, type Question, QUESTIONS, type Study, studyLink } from "./studies.ts";
import { StudyPage } from "./StudyPage.tsx";
import { useWatched } from "./watching.ts";

export function Lab({ path }: { path: string }) {
  useEffect(() => void (document.title = "The lab · Timescoop", scrollTo(0, 0)), []);
  return (
    <div class="home lab">
      <Masthead says="The lab: the computer plays a scenario many times.">
        <a class="button" href="#/">Home</a>
      </Masthead>
      <main>{path ? <StudyPage id={path} /> : <Studies />}</main>
    </div>
  );
}

Lab.link = { label: "The lab", icon: "flask" as const };

function Studies() {
  const { answer, problem } = useWatched<Study[]>("/lab/studies", (all) => all.some(({ running }) => running));
  if (!answer) return <p class="refusal" role="alert">{problem}</p>;
  return (
    <>
      <NewStudy />
      <section>
        <h2 class="eyebrow">Your studies</h2>
        {!answer.length && <Empty says="None yet. Start one above, and it will be kept here." />}
        <ul class="saved">
          {answer.map((study) => (
            <li key={study.id}>
              <a href={studyLink(study.id)}>
                <b>{study.title}</b>
                <span>{QUESTIONS[study.kind as Question]} · {progressOf(study)}</span>
                <span class="quiet">{ago(study.created)}</span>
              </a>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
