import { useRef } from "preact/hooks";
import type { Schemas } from "../api.ts";
import { Empty } from "../Empty.tsx";
import { asHost } from "../keeping/shelf.ts";
import { useReply } from "../replies.ts";
import { Bench, type Command } from "./Bench.tsx";
import type { EditorProps } from "./OpenWork.tsx";
import { FlawText } from "./packs.tsx";

/** Any game's file as TOML, with whatever `timescoop check` would say of it. */
export function TextEditor({ work, reopen, hasEditor }: EditorProps & { hasEditor: boolean }) {
  const text = "text" in work.now.value ? work.now.value.text : "", box = useRef<HTMLTextAreaElement>(null);
  const { answer, problem } = useReply(
    text,
    (signal) => asHost<Schemas["Proofs"]>(`/works/${work.id}/check`, { body: { text }, signal }),
    { pause: 500 },
  );
  function goTo(line: number) {
    const lines = text.split("\n"), start = lines.slice(0, line - 1).join("\n").length + Number(line > 1);
    box.current!.focus();
    box.current!.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.current!.scrollTop = box.current!.scrollHeight * (line - 4) / lines.length;
  }
  const back: Command = {
    icon: "pencil",
    label: "Use the editor",
    hint: "A change made there drops comments",
    run: () => reopen(),
  };
  const isBlank = /^\s*(game\s*=.*)?\s*$/.test(text);
  const flaws = answer && !isBlank ? [...answer.errors, ...answer.warnings] : [];
  return (
    <Bench
      work={work}
      reopen={reopen}
      title={text.match(/^name\s*=\s*"(.+)"/m)?.[1] ?? "Untitled"}
      main={hasEditor ? [back] : []}
    >
      <main class="by-hand">
        <textarea
          ref={box}
          data-next
          aria-label="The file's text"
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => work.change({ text: event.currentTarget.value }, "text")}
        />
        <section aria-label="Problems" class="problems" aria-live="polite">
          {problem && <p class="refusal">{problem}</p>}
          {isBlank && (
            <Empty says="Type or paste a file, and any problems will show here. The manual says what each game's files hold." />
          )}
          {answer && !isBlank && !flaws.length && <p class="sound">No problems. New games can use it.</p>}
          {flaws.map((flaw, index) => (
            <button
              key={index}
              type="button"
              class={index < answer!.errors.length ? "error" : "warning"}
              onClick={() => goTo(flaw.line ?? 1)}
            >
              <FlawText flaw={flaw} />
            </button>
          ))}
        </section>
      </main>
    </Bench>
  );
}
