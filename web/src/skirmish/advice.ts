import { computed, signal } from "@preact/signals";
import { messageOf, type Schemas } from "../shell/api.ts";
import type { Session } from "../shell/session.ts";
import { modelIn } from "./reading.ts";
import type { Point, View } from "./types.ts";

/** What the computer would do in this seat. It lapses once the decision that it is for has gone. */
export class Advice {
  readonly thinking = signal(false);
  private readonly given = signal<(Schemas["Hint"] & { seat: string }) | null>(null);

  readonly hint = computed(() => {
    const { seat, seq, decision } = this.session.status.value, given = this.given.value;
    return decision && given?.seat === seat && given.seq === seq && !this.session.busy.value ? given : null;
  });
  /** Where its move goes, or what it is aimed at. */
  readonly spot = computed(() => {
    const { to, at, target } = (this.hint.value?.move ?? {}) as { to?: Point; at?: Point; target?: string };
    return to ?? at ?? modelIn(this.session.status.value.view, target)?.at ?? null;
  });
  readonly isOnOffer = computed(() => {
    const { decision } = this.session.status.value;
    return !!decision && !decision.roll && !this.session.busy.value && !this.thinking.value;
  });

  constructor(private readonly session: Session<View>) {}

  async ask() {
    const { seat } = this.session.status.value;
    this.thinking.value = true;
    try {
      this.given.value = { ...await this.session.ask<Schemas["Hint"]>(seat, "/hint"), seat };
    } catch (error) {
      this.session.problem.value = messageOf(error);
    }
    this.thinking.value = false;
  }

  dismiss() {
    this.given.value = null;
  }
}
