import { Stepper } from "../shell/Stepper.tsx";

interface CountProps {
  name: string;
  count: number;
  least?: number;
  most: number;
  onChange(count: number): void;
}

export function Count({ name, count, least = 0, most, onChange }: CountProps) {
  const step = (by: number) => count + by >= least && count + by <= most && onChange(count + by);
  return (
    <div class="td-count">
      <span>{name}</span>
      <Stepper name={name} count={count} onStep={step} />
    </div>
  );
}
