import { Choose, Several, useFields } from "../../shell/fields.tsx";
import { Percent } from "../../shell/Percent.tsx";
import { MoveDialog } from "../../campaign/MoveDialog.tsx";
import { useAnswer } from "../../campaign/table.ts";
import { Empty } from "../../shell/Empty.tsx";
import { plural } from "../../shell/format.ts";
import type { Table } from "../table.ts";
import type { Character, Of } from "../types.ts";

const instruction = ({ sheet }: Character) => sheet.skills?.Instruction ?? 0;

export function Teach({ table }: { table: Table }) {
  const teachers = table.view.value.characters.filter(instruction).toSorted((a, b) => instruction(b) - instruction(a));
  const [fields, bind] = useFields({ who: "", subject: "", students: [] as string[] });
  const teacher = teachers.find(({ id }) => id === fields.who) ?? teachers.at(0);
  const subjects = Object.entries(teacher?.sheet.skills ?? {}).toSorted((a, b) => b[1] - a[1]);
  const subject =
    (subjects.find(([name]) => name === fields.subject) ?? subjects.find(([name]) => !name.startsWith("Language")))
      ?.[0];
  const who = teacher?.id, asked = teacher ? { kind: "teach", who, subject } : null;
  const offered = useAnswer<Of<"ClassPlan">>(table, asked).answer?.students ?? [];
  const able = offered.filter(({ hindrance }) => !hindrance).map(({ who }) => who);
  const students = fields.students.filter((id) => able.includes(id));
  const move = asked && students.length ? { ...asked, students } : null;
  const plan = useAnswer<Of<"ClassPlan">>(table, move).answer;
  const levelOf = (id: string) => table.character(id)?.sheet.skills?.[subject!] ?? 0;
  return (
    <MoveDialog
      table={table}
      title="A week's class"
      verb="Begin the class"
      move={move}
      lacking={able.length ? "Tick at least one student." : teacher && "Nobody can learn this. Choose another subject."}
      foreseen={plan?.refusal}
      onMade={() => table.tab.value = "rolls"}
    >
      {!teacher ? <Empty says="Nobody has the Instruction skill, so nobody can teach. Edit a sheet to give it." /> : (
        <>
          <div class="field-row">
            <Choose
              label="Teacher"
              options={teachers.map((each) => [each.id, `${each.name}, Instruction ${instruction(each)}`])}
              {...bind("who")}
              value={teacher.id}
            />
            <Choose
              label="Subject"
              options={subjects.map(([name, level]) => [name, `${name} ${level}`])}
              {...bind("subject")}
              value={subject!}
            />
          </div>
          <Several
            label="Students"
            among={able.map((id) => ({ id, name: `${table.nameOf(id)} (${levelOf(id)})` }))}
            {...bind("students")}
          />
          {offered.map(({ who, hindrance }) => hindrance && <p key={who} class="quiet small">{hindrance}</p>)}
          <p role="status">
            {plan?.points && (
              <>
                After seven days running, there is a <Percent chance={plan.chance} /> chance that each student gains
                {" "}
                <b>{plural(plan.points, "point")}</b> in {subject}, and {teacher.name} 1 in Instruction.
              </>
            )}
          </p>
        </>
      )}
    </MoveDialog>
  );
}
