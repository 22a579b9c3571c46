import { useSignal } from "@preact/signals";
import { type call, messageOf } from "../api.ts";
import { asFile, download } from "../download.ts";
import { Icon, type IconName } from "../Icon.tsx";

/** Asks for the game's export, as the host or as a seat. */
export type Asker = (path: string, options: Parameters<typeof call>[1]) => Promise<File>;

export interface Way {
  holds: "public" | "own" | "everything";
  icon: IconName;
  label: string;
  hint: string;
  ask: Asker;
}

export const toSend = (ask: Asker): Way => ({
  holds: "public",
  icon: "download",
  label: "A copy to send",
  hint: "No secrets and no seed, so it is safe to give an opponent. What is hidden is drawn afresh when it is opened.",
  ask,
});

export const asKnownTo = (name: string, ask: Asker): Way => ({
  holds: "own",
  icon: "download",
  label: `A copy for ${name}`,
  hint: "All that this seat knows, its own secrets included, and nobody else's.",
  ask,
});

export const backup = (ask: Asker): Way => ({
  holds: "everything",
  icon: "lock",
  label: "A whole backup",
  hint: "Every secret, and the dice to come. Keep it from the players until the game is over.",
  ask,
});

export const finished = (ask: Asker): Way => ({
  holds: "everything",
  icon: "download",
  label: "The whole game",
  hint: "It is over, so nothing is hidden. Anyone can import the file, replay it and branch from it.",
  ask,
});

export const wholeCampaign = (ask: Asker): Way => ({
  ...backup(ask),
  label: "The whole campaign",
  hint: "To keep, or to carry on with on another computer. It holds the referee's secrets.",
});

export const withoutSecrets = (ask: Asker): Way => ({
  ...toSend(ask),
  hint: "Only what the whole table has seen, so it is safe to give a player.",
});

export function Export({ ways }: { ways: Way[] }) {
  const said = useSignal(""), problem = useSignal<string | null>(null), working = useSignal(false);
  async function save({ holds, ask }: Way) {
    if (working.value) return;
    working.value = true, problem.value = null, said.value = "Writing the file…";
    try {
      const file = await ask(`/export?holds=${holds}`, { read: asFile });
      download(file);
      said.value = `Sent to your downloads as ${file.name}`;
    } catch (error) {
      said.value = "", problem.value = messageOf(error);
    }
    working.value = false;
  }
  return (
    <section>
      <h3 class="eyebrow">Export to a file</h3>
      <div class="menu ways">
        {ways.map((way) => (
          <button key={way.label} type="button" onClick={() => save(way)}>
            <Icon name={way.icon} />
            <span>
              <b>{way.label}</b> <small>{way.hint}</small>
            </span>
          </button>
        ))}
      </div>
      <p class="small exported" role="status">{said.value}</p>
      {problem.value && <p class="refusal" role="alert">{problem.value}</p>}
    </section>
  );
}
