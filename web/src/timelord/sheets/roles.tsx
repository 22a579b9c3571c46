import { matches } from "../../shell/format.ts";
import type { Sheet } from "../types.ts";

export type Role = NonNullable<Sheet["role"]>;

export const ROLES: Record<Role, string> = {
  doctor: "Doctors",
  companion: "Companions",
  monster: "Monsters and villains",
  extra: "Extras",
};

/** Under their headings, with none left empty. */
export const byRole = <T extends { role?: Role }>(cast: T[]) =>
  Object.entries(ROLES).map(([id, title]) => ({ title, members: cast.filter(({ role }) => role === id) }))
    .filter(({ members }) => members.length);

export const CastOptions = ({ cast }: { cast: { name: string; role?: Role }[] }) => (
  <>
    {byRole(cast).map(({ title, members }) => (
      <optgroup key={title} label={title}>
        {members.map(({ name }) => <option key={name} value={name}>{name}</option>)}
      </optgroup>
    ))}
  </>
);

/** Those who have every word in their name, and then those who have them elsewhere on their sheet. */
export function sought(cast: Sheet[], text: string): Sheet[] {
  const words = ({ name, role, specials = [], weapons = [] }: Sheet) =>
    [name, role, ...[...specials, ...weapons].map((each) => each.name)].join(" ");
  return [
    ...new Set([
      ...cast.filter(({ name }) => matches(name, text)),
      ...cast.filter((each) => matches(words(each), text)),
    ]),
  ];
}
