/** The line under the field: what keeps the course from being played, or what the brush does. */

import type { Course } from "../../engine/course/course.ts";
import { pieceOf, type Problem } from "../../engine/course/kit.ts";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import { isPainted, letterAt } from "./edits.ts";
import { say } from "./words.ts";

export function problemText(
  cartridge: CourseCartridge,
  course: Course,
  { reason, cells }: Problem,
): string {
  const { kit } = cartridge;
  if (reason === "no-start") return say.noStart();
  if (reason === "misplaced") return say.misplaced();
  if (reason === "no-prize") {
    return say.noPrize({
      piece: cartridge.name(kit.pieces.find(({ role }) => role === "prize")!.id),
    });
  }
  if (reason !== "too-many") return cartridge.name(reason);
  const { id, most } = pieceOf(kit, letterAt(course, cells[0]))!;
  return say.tooMany({ piece: cartridge.name(id), most });
}

export function brushText(cartridge: CourseCartridge, letter: string): string {
  const found = pieceOf(cartridge.kit, letter);
  if (!found) return say.eraseHint();
  const piece = cartridge.name(found.id);
  if (found.letters.length > 1) return say.tuneHint({ piece });
  return isPainted(found) ? say.paintHint({ piece }) : say.placeHint({ piece });
}
