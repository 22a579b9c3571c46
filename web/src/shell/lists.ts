/** The list without the item if it is there, and otherwise with it. */
export const toggled = <T>(list: T[], item: T) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

/** The items under each heading, in the order in which the headings first come up. */
export function grouped<T>(items: T[], headingOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(headingOf(item), [...groups.get(headingOf(item)) ?? [], item]);
  return [...groups];
}
