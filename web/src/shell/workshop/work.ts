import { batch, signal } from "@preact/signals";
import { type Json, messageOf, Refused, type Schemas } from "../api.ts";
import { asHost } from "../keeping/shelf.ts";
import { remembered } from "../memory.ts";

export type Opened = Schemas["OpenWork"];
export type Listed = Schemas["ListedWork"];
type Writing = { data: Json } | { text: string };

const PAUSE = 400, RETRY = 3000, MOST_UNDOS = 300, ONE_EDIT_MS = 1000;
/** Edits that the server has yet to take, by work. They outlast a reload, or a server that has stopped. */
const unsaved = remembered<Record<string, { revision: number; writing: Writing }>>("unsaved", {});

export const workLink = (id: string) => `#/workshop/${id}`;

/** Opens a new work, and gives it. */
export async function makeWork(game: string, writing: Writing): Promise<Opened> {
  const made = await asHost<Opened>("/works", { body: { game, ...writing } });
  location.hash = workLink(made.id);
  return made;
}

export const listWorks = (deleted = false) => asHost<Listed[]>(`/works?deleted=${deleted}`);

/** One content file that is being edited, as data or as text. It saves itself. */
export class Work {
  readonly id: string;
  readonly game: string;
  readonly now = signal<Writing>({ text: "" });
  readonly saved = signal(true);
  /** Why it could not be saved. If it is `stale`, it has been changed elsewhere, and trying again is no use. */
  readonly trouble = signal<{ why: string; stale: boolean } | null>(null);
  readonly past = signal<Writing[]>([]);
  readonly future = signal<Writing[]>([]);
  private revision: number;
  private timer?: ReturnType<typeof setTimeout>;
  private saving: Promise<unknown> = Promise.resolve();
  private last = { of: "", at: 0 };

  constructor(public stored: Opened, writing: Writing) {
    ({ id: this.id, game: this.game, revision: this.revision } = stored);
    const kept = unsaved.peek()[this.id];
    this.now.value = kept?.writing ?? writing;
    if (!kept) return;
    this.revision = kept.revision;
    this.touch();
  }

  get data(): Json {
    return "data" in this.now.value ? this.now.value.data : {};
  }

  /** Changes `of` one thing in quick succession, such as keystrokes, are undone together. */
  change(to: Writing, of = "") {
    const continues = of && of === this.last.of && Date.now() - this.last.at < ONE_EDIT_MS;
    this.last = { of, at: Date.now() };
    batch(() => {
      if (!continues) this.past.value = [...this.past.value.slice(-MOST_UNDOS), this.now.value];
      [this.now.value, this.future.value] = [to, []];
    });
    this.touch();
  }

  undo = () => this.step(this.past, this.future);
  redo = () => this.step(this.future, this.past);

  /** Whether the server now has it all. */
  async flush(): Promise<boolean> {
    clearTimeout(this.timer);
    await (this.saving = this.saving.then(() => this.save()));
    return this.saved.value;
  }

  /** Give up the edits that were never saved. */
  forget() {
    clearTimeout(this.timer);
    const { [this.id]: _, ...rest } = unsaved.value;
    [unsaved.value, this.saved.value] = [rest, true];
  }

  private step(from: Work["past"], to: Work["past"]) {
    const next = from.value.at(-1);
    if (!next) return;
    batch(() => {
      [from.value, to.value] = [from.value.slice(0, -1), [...to.value, this.now.value]];
      this.now.value = next;
    });
    this.last.of = "";
    this.touch();
  }

  private touch() {
    this.saved.value = false;
    unsaved.value = { ...unsaved.peek(), [this.id]: { revision: this.revision, writing: this.now.peek() } };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), PAUSE);
  }

  private async save() {
    if (this.saved.value || this.trouble.value?.stale) return;
    const sent = this.now.value;
    try {
      this.stored = await asHost(`/works/${this.id}`, { method: "PUT", body: { revision: this.revision, ...sent } });
      [this.revision, this.trouble.value] = [this.stored.revision, null];
      if (sent === this.now.value) this.forget();
      else this.touch();
    } catch (error) {
      const status = error instanceof Refused ? error.status : 0;
      this.trouble.value = { why: messageOf(error), stale: status === 409 || status === 404 };
      if (!status || status >= 500) this.timer = setTimeout(() => this.flush(), RETRY);
    }
  }
}
