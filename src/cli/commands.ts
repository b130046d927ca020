/** Every command of `swerve`, in the order of its help. */

import { backupCommands } from "./backups.ts";
import type { CliCommand } from "./command.ts";
import { exportCommand } from "./export.ts";
import { hostingCommands } from "./hosting.ts";
import { joinCommand } from "./join.ts";
import { moderationCommands } from "./moderation.ts";
import { replayCommands } from "./replays.ts";
import { servingCommands } from "./serving.ts";

export const commands: readonly CliCommand[] = [
  ...servingCommands,
  ...replayCommands,
  joinCommand,
  ...hostingCommands,
  ...moderationCommands,
  exportCommand,
  ...backupCommands,
];
