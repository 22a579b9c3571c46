import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Line } from "./api.ts";
import { Dice, Modifiers } from "./Dice.tsx";
import { classes } from "./format.ts";
import { ReferenceLink } from "./Reference.tsx";
import type { Session } from "./session.ts";

const PAGE = 150;

export function Log({ session }: { session: Session }) {
  const lines = session.lines.value, rules = session.rules.value, { game } = session.status.peek();
  const most = useSignal(PAGE);
  const box = useRef<HTMLDivElement>(null), atEnd = useRef(true);
  useLayoutEffect(() => {
    const element = box.current!;
    const follow = () => atEnd.current && element.scrollTo(0, element.scrollHeight);
    const resizes = new ResizeObserver(follow);
    resizes.observe(element);
    follow();
    return () => resizes.disconnect();
  }, [lines.length]);
  const onScroll = () => {
    const { scrollTop, scrollHeight, clientHeight } = box.current!;
    atEnd.current = scrollHeight - scrollTop - clientHeight < 40;
  };
  return (
    <div class="log" ref={box} onScroll={onScroll} role="log" aria-label="What has happened">
      {!lines.length && <p class="quiet">What happens will be listed here. Open any line for its dice and rule.</p>}
      {lines.length > most.value && (
        <button type="button" class="link" onClick={() => most.value += 4 * PAGE}>Show earlier lines</button>
      )}
      {lines.slice(-most.value).map((line) => <Entry key={line.n} line={line} rules={rules} game={game} />)}
    </div>
  );
}

function Entry({ line, rules, game }: { line: Line; rules: Record<string, string>; game: string }) {
  const open = useSignal(false);
  const { thrown, rule, text, facts } = line;
  const summary = useMemo(() => (
    <summary>
      <span>{text}</span>
      {thrown && <Dice thrown={thrown} />}
    </summary>
  ), [line]);
  return (
    <details
      class={classes(thrown && "roll", typeof facts?.kind === "string" && `about-${facts.kind}`)}
      onToggle={(event) => open.value = event.currentTarget.open}
    >
      {summary}
      {open.value && (
        <div class="why">
          {thrown && (
            <p>
              Rolled {thrown.faces.join(", ")}
              {thrown.needs && `; needed ${thrown.needs}`}. <Modifiers modifiers={thrown.modifiers} />
            </p>
          )}
          {[...new Set([rule, ...thrown?.modifiers.map((each) => each.rule) ?? []])].map((id) => (
            <p key={id}>
              {rules[id] ?? "This is a note from the table, and not a rule of the game."}{" "}
              {id in rules && (
                <ReferenceLink game={game} path={`rules/${id}`}>
                  <code>{id}</code>
                </ReferenceLink>
              )}
            </p>
          ))}
        </div>
      )}
    </details>
  );
}
