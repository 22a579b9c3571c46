import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { Json } from "../api.ts";
import { asHost } from "../keeping/shelf.ts";
import { Notice } from "../Notice.tsx";
import { useReply } from "../replies.ts";
import { TextEditor } from "./TextEditor.tsx";
import { type Opened, Work } from "./work.ts";

export interface EditorProps {
  work: Work;
  /** Opens it again: as text, or in the game's own editor. */
  reopen(asText?: boolean): void;
}

/** What a game's folder gives the workshop. `tidied` is null for data that its editor cannot show. */
export interface WorkshopPages {
  New: ComponentType;
  Editor: ComponentType<EditorProps>;
  tidied(data: Json, work: string): Promise<Json | null>;
}

export function OpenWork({ id, pagesOf }: { id: string; pagesOf: (game: string) => WorkshopPages | undefined }) {
  const opening = useSignal({ times: 0, asText: false }), question = JSON.stringify(opening.value);
  const { answer: work, problem, ...reply } = useReply(question, async () => {
    const stored = await asHost<Opened>(`/works/${id}`);
    const data = stored.data && !opening.value.asText && await pagesOf(stored.game)?.tidied(stored.data, id);
    return new Work(stored, data ? { data } : { text: stored.text });
  });
  useEffect(() => () => void work?.flush(), [work]);
  if (!work || reply.question !== question) {
    return (
      <Notice title={problem ? "This cannot be opened" : "Opening…"}>
        {problem && <p>{problem}</p>}
        {problem && <a class="button primary" href="#/workshop">The workshop</a>}
      </Notice>
    );
  }
  async function reopen(asText = false) {
    if (await work!.flush()) opening.value = { times: opening.value.times + 1, asText };
  }
  const pages = pagesOf(work.game);
  return pages && "data" in work.now.value
    ? <pages.Editor work={work} reopen={reopen} />
    : <TextEditor work={work} reopen={reopen} hasEditor={!!pages} />;
}
