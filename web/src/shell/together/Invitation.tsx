import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { hostKey } from "../access.ts";
import { call, messageOf, type Schemas } from "../api.ts";

/** A link to send. It is not one to click, since that would show the host the seat's secrets. */
export function Invitation({ link, seat, scannable }: { link: string; seat: string; scannable: boolean }) {
  const box = useRef<HTMLTextAreaElement>(null), copied = useSignal<boolean | null>(null);
  useEffect(() => void box.current!.closest(".place")?.scrollIntoView({ block: "nearest" }), []);
  async function copy() {
    box.current!.select();
    // Over plain HTTP there is no clipboard object, but the old command still works.
    copied.value = await navigator.clipboard?.writeText(link).then(() => true, () => false) ||
      document.execCommand("copy");
  }
  return (
    <div class="invitation">
      {scannable && <QrCode link={link} label={`QR code of the link for ${seat}`} />}
      <div>
        <textarea
          ref={box}
          readOnly
          rows={3}
          aria-label={`Link for ${seat}`}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="primary" onClick={copy}>Copy link</button>
        <p class="small" role="status">
          {copied.value !== null && (copied.value ? "Copied." : "The link is selected: copy it by hand.")}
        </p>
      </div>
    </div>
  );
}

function QrCode({ link, label }: { link: string; label: string }) {
  const rows = useSignal<string[]>([]), problem = useSignal<string | null>(null);
  useEffect(() => {
    call<Schemas["Code"]>("/qr", { secret: hostKey.value, body: { link } })
      .then((code) => rows.value = code.rows, (error) => problem.value = messageOf(error));
  }, []);
  if (problem.value) return <p class="refusal small">There is no QR code. {problem.value}</p>;
  const runs = rows.value.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`)
  );
  const size = rows.value.length || 1;
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={runs.join("")} />
    </svg>
  );
}
