import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../../shell/Dialog.tsx";
import { classes, matches, plural } from "../../shell/format.ts";
import { Portrait } from "../art/mod.ts";
import { ModelLink } from "../reference/links.tsx";
import type { Recruit } from "./asking.ts";

interface Props {
  title: string;
  side: number;
  recruits: Recruit[];
  countOf: (name: string) => number;
  problem?: string | null;
  onAdd: (name: string) => void;
  onClose: () => void;
}

export function Recruiting({ title, side, recruits, countOf, problem, onAdd, onClose }: Props) {
  const search = useSignal(""), only = useSignal<string | null>(null);
  const box = useRef<HTMLInputElement>(null);
  // On a touch screen the keyboard would cover the list.
  useEffect(() => void (matchMedia("(hover: hover)").matches && box.current?.focus()), []);
  const found = recruits.filter(({ name, aliases, group, weapons }) =>
    (search.value || !only.value || group === only.value) &&
    matches([name, ...aliases, group, ...weapons].join(" "), search.value)
  );
  const groups = (among: Recruit[]) => [...new Set(among.map(({ group }) => group))];
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="recruiting">
        <input
          ref={box}
          type="search"
          aria-label="Search the models"
          placeholder="Search by name, race or weapon"
          value={search.value}
          onInput={(event) => search.value = event.currentTarget.value}
        />
        <div class="chips">
          {groups(recruits).map((group) => (
            <button
              key={group}
              type="button"
              aria-pressed={group === only.value && !search.value}
              onClick={() => (only.value = group === only.value ? null : group, search.value = "")}
            >
              {group}
            </button>
          ))}
        </div>
        <div class="found">
          {!found.length && <p class="quiet">Nothing matches. Try fewer words.</p>}
          {groups(found).map((group) => (
            <section key={group}>
              <h3 class="eyebrow">{group}</h3>
              <ul>
                {found.filter((each) => each.group === group).map((
                  { name, token, faction, unique, weapons, points },
                ) => (
                  <li key={name} class={classes(countOf(name) > 0 && "taken")}>
                    <button
                      type="button"
                      class="squad"
                      onClick={() => onAdd(name)}
                    >
                      <Portrait token={token} side={side} />
                      <span>
                        {countOf(name) > 0 && <b>{`${countOf(name)} × `}</b>}
                        <span class="unseen">Add</span> <span>{name}</span>
                        <small class="quiet">
                          {[plural(points, "point"), unique && "unique", faction !== "either" && faction, ...weapons]
                            .filter(Boolean).join(", ")}
                        </small>
                      </span>
                    </button>
                    <ModelLink name={name} class="about">Card</ModelLink>
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </div>
        <footer>
          <p class="refusal small" role="status">{problem}</p>
          <button type="button" class="primary" onClick={onClose}>Done</button>
        </footer>
      </div>
    </Dialog>
  );
}
