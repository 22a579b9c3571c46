import { useRef } from "preact/hooks";
import { Empty } from "../../shell/Empty.tsx";
import { useReply } from "../../shell/replies.ts";
import type { Table } from "../table.ts";
import type { Of, Task } from "../types.ts";

const EXAMPLES = ["lock", "fire", "talk", "swim", "climb", "Difficult: Computer and Electronics"];

interface Props {
  table: Table;
  text: string;
  onText(text: string): void;
  onPick(task: Task): void;
  /** Whether to say how to begin. */
  hints: boolean;
}

/** One box, for words of the catalogue and for notation alike. */
export function Finder({ table, text, onText, onPick, hints }: Props) {
  const box = useRef<HTMLFormElement>(null);
  const search = () => table.session.explain<Of<"Found">>({ kind: "search", text });
  const reply = useReply(text.trim() ? text : null, search, { pause: 80 });
  const found = text.trim() ? reply.answer : undefined;
  const pick = (task?: Task) => task && (onText(""), onPick(task));

  // Enter may come before the answer does.
  const submit = (event: Event) => (event.preventDefault(), search().then(({ tasks }) => pick(tasks[0]), () => {}));
  /** Each button here goes when it is pressed. A keyboard's press has no count, and its place is kept in the box. */
  function keepPlace(click: MouseEvent) {
    if (!click.detail) box.current!.querySelector("input")!.focus();
  }
  function onKey(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [...box.current!.querySelectorAll<HTMLElement>("input, li button")];
    if (step) (event.preventDefault(), stops[stops.indexOf(event.target as HTMLElement) + step]?.focus());
  }

  return (
    <form class="tw-finder" role="search" ref={box} onSubmit={submit} onKeyDown={onKey} onClick={keepPlace}>
      <input
        type="search"
        aria-label="Find a task, or write one"
        placeholder="Find a task, or write one"
        data-next
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={300}
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      {text.trim() && reply.problem && <p class="refusal" role="alert">{reply.problem}</p>}
      <div class="tw-said" role="status">
        {found?.slip && <Slip slip={found.slip} />}
        {found && !found.slip && !found.tasks.length && (
          <Empty says="No task matches. Try another word, or write one as in “Difficult: Strength”." />
        )}
        {!!found?.tasks.length && (
          <p class="unseen">{found.tasks.length + found.more} found. Enter picks {found.tasks[0].name}.</p>
        )}
      </div>
      {found && found.tasks.length > 0 && (
        <ul aria-label="Tasks found">
          {found.tasks.map((task) => (
            <li key={task.id}>
              <button type="button" onClick={() => pick(task)}>
                <b>{task.name}</b>{" "}
                <small>{task.name === task.notation ? "Any task of this kind" : task.notation}</small>
              </button>
            </li>
          ))}
          {found.more > 0 && <li class="quiet small">And {found.more} more. Add a word to narrow it.</li>}
        </ul>
      )}
      {hints && !text.trim() && (
        <div class="rp-chips">
          <span class="quiet">Type a word to search the book's tasks, or write one in its notation. For instance:</span>
          {EXAMPLES.map((each) => <button type="button" key={each} onClick={() => onText(each)}>{each}</button>)}
        </div>
      )}
    </form>
  );
}

export const Slip = ({ slip: { fine, rest, message } }: { slip: Of<"Slip"> }) => (
  <div class="tw-slip">
    <code>
      {fine}
      <mark>{rest || "\u00a0"}</mark>
    </code>
    <p>{message}</p>
  </div>
);
