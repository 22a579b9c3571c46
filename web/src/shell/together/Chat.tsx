import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { MOST_TEXT, type Said } from "../company.ts";
import { classes } from "../format.ts";
import { Icon, IconButton } from "../Icon.tsx";
import { remembered } from "../memory.ts";
import type { Session } from "../session.ts";
import { seatName } from "./names.ts";

const TOAST_MS = 5000;
const MOST_GAMES = 20;

const open = signal(false);
/** The number of the last message that was read, in each of the latest games. */
const read = remembered<[string, number][]>("read", []);

function unread({ id, company }: Session): Said[] {
  const last = new Map(read.value).get(id) ?? 0;
  return company.chat.value.filter(({ n, person }) => n > last && person !== company.me.value);
}

export function ChatButton({ session }: { session: Session }) {
  const count = unread(session).length;
  return (
    <button
      type="button"
      class="icon chat-button"
      aria-label={count ? `Chat, ${count} unread` : "Chat"}
      title="Chat"
      aria-expanded={open.value}
      onClick={() => open.value = !open.value}
    >
      <Icon name="chat" />
      {count > 0 && <b class="badge">{count > 9 ? "9+" : count}</b>}
    </button>
  );
}

export function Chat({ session }: { session: Session }) {
  // It is kept here, so that a look at the board does not lose half a message.
  const draft = useSignal("");
  useEffect(() => () => open.value = false, []);
  return open.value ? <Panel session={session} draft={draft} /> : <Toast session={session} />;
}

function Panel({ session, draft }: { session: Session; draft: { value: string } }) {
  const { id, company } = session, chat = company.chat.value, latest = chat.at(-1), sending = useSignal(false);
  const list = useRef<HTMLDivElement>(null), box = useRef<HTMLInputElement>(null), atEnd = useRef(true);
  // On a phone the keyboard would cover what there is to read.
  useEffect(() => void (matchMedia("(pointer: fine)").matches && box.current!.focus()), []);
  useLayoutEffect(() => {
    if (!latest) return;
    read.value = [[id, latest.n], ...read.value.filter(([game]) => game !== id).slice(0, MOST_GAMES - 1)];
    if (atEnd.current || latest.person === company.me.value) list.current!.scrollTo(0, list.current!.scrollHeight);
  }, [latest?.n]);

  function onScroll() {
    const { scrollTop, scrollHeight, clientHeight } = list.current!;
    atEnd.current = scrollHeight - scrollTop - clientHeight < 40;
  }

  async function send(event: Event) {
    event.preventDefault();
    const text = draft.value;
    if (!text.trim() || sending.value) return;
    sending.value = true;
    if (await company.say(text) && draft.value.startsWith(text)) draft.value = draft.value.slice(text.length);
    sending.value = false;
  }

  function close() {
    open.value = false;
    document.querySelector<HTMLElement>(".chat-button")?.focus();
  }

  return (
    <section
      class="chat"
      aria-label="Chat"
      onKeyDown={(event) => event.key === "Escape" && (event.stopPropagation(), close())}
    >
      <header>
        <h2>Chat</h2>
        <IconButton name="close" label="Close the chat" onClick={close} />
      </header>
      <div class="messages" ref={list} onScroll={onScroll} role="log" aria-label="Messages" tabIndex={0}>
        <p class="quiet small">Everyone at the table can read this, spectators too.</p>
        {chat.map((said) => <Message key={said.n} session={session} said={said} />)}
      </div>
      {company.problem.value && <p class="refusal small" role="alert">{company.problem.value}</p>}
      <form class="one-line" onSubmit={send}>
        <input
          ref={box}
          type="text"
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={MOST_TEXT}
          value={draft.value}
          onInput={(event) => draft.value = event.currentTarget.value}
        />
        <button type="submit">Send</button>
      </form>
    </section>
  );
}

function Message({ session, said: { person, name, seat, text, at } }: { session: Session; said: Said }) {
  const time = new Date(at * 1000).toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });
  // Anyone may take any name, but not any seat.
  const place = seatName(session, seat);
  return (
    <div class={classes("said", person === session.company.me.value && "mine")}>
      <p class="small">
        <bdi>{name}</bdi> <span class="quiet">{place === name ? time : `${place} · ${time}`}</span>
      </p>
      <p dir="auto">{text}</p>
    </div>
  );
}

function Toast({ session }: { session: Session }) {
  const { chat, chatLoaded, me } = session.company;
  const shown = useSignal<Said | null>(null), heard = useRef<number | null>(null);
  useSignalEffect(() => {
    if (!chatLoaded.value) return;
    const latest = chat.value.at(-1), before = heard.current;
    heard.current = latest?.n ?? 0;
    if (latest && before !== null && latest.n > before && latest.person !== me.peek()) shown.value = latest;
  });
  useEffect(() => {
    const timer = setTimeout(() => shown.value = null, TOAST_MS);
    return () => clearTimeout(timer);
  }, [shown.value]);
  return (
    <div class="chat-toast" aria-live="polite">
      {shown.value && (
        <button type="button" key={shown.value.n} onClick={() => open.value = true}>
          <Icon name="chat" />
          <span>
            <bdi>{shown.value.name}</bdi> {shown.value.text}
          </span>
        </button>
      )}
    </div>
  );
}
