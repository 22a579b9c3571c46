/** The list without the item if it is there, and otherwise with it. */
export const toggled = <T>(list: T[], item: T) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
