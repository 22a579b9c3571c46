import { batch, computed, signal } from "@preact/signals";

/** A die with more sides is given a digit at a time, as percentile dice are read. */
const MOST_KEYS = 20;

export interface Key {
  label: string;
  face?: number;
  press(): void;
}

/** The faces of a throw, as they are tapped or typed in. */
export class Pool {
  readonly faces = signal<(number | null)[]>([]);
  /** The die that the next face is for. When all are in it stays put, so that another tap corrects a slip. */
  readonly at = signal(0);
  /** The start of a face that takes more than one key. */
  readonly digits = signal("");
  readonly slip = signal<string | null>(null);
  /** Set while a die has been picked to be changed. */
  readonly correcting = signal(false);
  readonly full = computed(() =>
    this.digits.value || this.faces.value.includes(null) ? null : this.faces.value as number[]
  );
  private readonly width: number;

  constructor(dice: number, readonly sides: number) {
    this.faces.value = Array(dice).fill(null);
    this.width = String(sides - 1).length;
  }

  get keys(): Key[] {
    const { sides, digits: { value: digits } } = this;
    if (sides <= MOST_KEYS) {
      return Array.from({ length: sides }, (_, index) => index + 1)
        .map((face) => ({ label: String(face), face, press: () => this.put(face) }));
    }
    const zeros = "0".repeat(this.width - digits.length - 1);
    return [..."0123456789"].filter((digit) => Number(digits + digit + zeros) <= sides)
      .map((digit) => ({ label: digit + zeros, press: () => this.type(digit) }));
  }

  type(digit: string) {
    const digits = this.digits.value + digit;
    if (digits.length === this.width || Number(digits) * 10 > this.sides) this.put(Number(digits));
    else batch(() => (this.digits.value = digits, this.slip.value = null));
  }

  /** Take the digits so far as a whole face. */
  finish() {
    if (this.digits.value) this.put(Number(this.digits.value));
  }

  choose(at: number) {
    batch(() => {
      this.at.value = at;
      this.digits.value = "";
      this.slip.value = null;
      this.correcting.value = true;
    });
  }

  erase() {
    const faces = this.faces.value, at = this.at.value;
    const last = this.digits.value || faces[at] !== null ? at : Math.max(0, at - 1);
    this.faces.value = faces.with(last, null);
    this.choose(last);
  }

  private put(given: number) {
    const { sides } = this, face = given || (sides === 10 || sides === 100 ? sides : 0);
    batch(() => {
      this.choose(this.at.value);
      if (face < 1 || face > sides) {
        this.slip.value = `A D${sides} has no ${face}. Give numbers from 1 to ${sides}.`;
        return;
      }
      const faces = this.faces.value = this.faces.value.with(this.at.value, face);
      if (faces.includes(null)) this.at.value = faces.indexOf(null);
      this.correcting.value = false;
    });
  }
}
