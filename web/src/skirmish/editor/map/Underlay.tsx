import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { messageOf, type Schemas } from "../../../shell/api.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { asHost } from "../../../shell/keeping/shelf.ts";
import { useReply } from "../../../shell/replies.ts";
import type { Point } from "../../types.ts";
import { useDraft } from "../form/drafting.ts";
import { Table } from "../form/Fields.tsx";
import { Snags } from "../form/Folded.tsx";
import { UNDERLAY } from "./pen.ts";

interface Laid {
  picture: string;
  at: Point;
  width: number;
  turn?: number;
  opacity?: number;
}

/** It is fetched with the host key, which an image's own request could not carry. */
function usePicture(id: string | undefined) {
  const read = async (response: Response) => URL.createObjectURL(await response.blob());
  const { answer, problem, question } = useReply(
    id ?? null,
    (signal) => asHost<string>(`/pictures/${id}`, { read, signal }),
  );
  useEffect(() => () => void (answer && URL.revokeObjectURL(answer)), [answer]);
  return question === id ? { href: answer, problem } : {};
}

export function Underlay({ depth }: { depth: number }) {
  const laid = useDraft().get(UNDERLAY) as Laid | undefined, { href } = usePicture(laid?.picture);
  if (!laid || !href || !Array.isArray(laid.at)) return null;
  const width = 100 * Math.max(0, laid.width || 0), [x, y] = laid.at;
  // Its box is far taller than it is wide, so the width alone sets its size.
  return (
    <image
      href={href}
      x={-width / 2}
      y={-width * 10}
      width={width}
      height={width * 20}
      opacity={laid.opacity ?? 0.8}
      transform={`translate(${100 * x} ${depth - 100 * y}) rotate(${laid.turn ?? 0})`}
    />
  );
}

export function UnderlayPanel({ size }: { size: Point }) {
  const draft = useDraft(), laid = draft.get(UNDERLAY) as Laid | undefined, input = useRef<HTMLInputElement>(null);
  const told = useSignal(""), missing = usePicture(laid?.picture).problem;
  async function take(file?: File) {
    if (!file) return;
    told.value = "Reading the picture…";
    told.value = await asHost<Schemas["Picture"]>("/pictures", { body: file }).then(({ id, width, height }) => {
      const covering = Math.min(500, Math.round(10 * Math.max(size[0], size[1] * width / height)) / 10);
      draft.change([[UNDERLAY, { picture: id, at: [size[0] / 2, size[1] / 2], width: covering }]]);
      return "";
    }, messageOf);
    if (input.current) input.current.value = "";
  }
  return (
    <section aria-label="Picture">
      <h3>A picture to draw over</h3>
      <p class="quiet small">It shows only here, and goes with the scenario in a pack. It changes nothing in play.</p>
      <div class="buttons">
        <button type="button" onClick={() => input.current!.click()}>
          <Icon name="upload" /> {laid ? "Choose another" : "Choose a picture"}
        </button>
        {laid && <button type="button" onClick={() => draft.set(UNDERLAY, undefined)}>Remove it</button>}
      </div>
      <input
        ref={input}
        type="file"
        hidden
        accept="image/jpeg,image/png,image/webp,image/gif"
        onChange={(event) => take(event.currentTarget.files?.[0])}
      />
      {(told.value || missing) && <p role="alert">{told.value || missing}</p>}
      <Snags path={[...UNDERLAY, "picture"]} />
      {laid && <Table schema={draft.def("UnderlaySpec")} path={UNDERLAY} only={["width", "turn", "opacity", "at"]} />}
    </section>
  );
}
