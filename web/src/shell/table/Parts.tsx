import { keeping } from "../keeping/mod.ts";
import { rulings } from "../rulings/mod.ts";
import type { Session } from "../session.ts";
import { timeline } from "../timeline/mod.ts";
import { together } from "../together/mod.ts";
import type { Feature } from "./features.ts";

const FEATURES = Object.entries({ together, rulings, timeline, keeping });

/** What every feature puts in one place. */
export function Parts({ place, session }: { place: keyof Feature; session: Session }) {
  return <>{FEATURES.map(([name, { [place]: Part }]) => Part && <Part key={name} session={session} />)}</>;
}
