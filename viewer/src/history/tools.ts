import type { Body } from "../server/protocol.ts";

export interface RecordedCall {
  callId: string;
  time: string;
  actor: string;
  tool: string;
  /** A refused call's may be anything at all. */
  arguments: Record<string, unknown> | null;
  status: string;
  detail?: string;
  version: number;
  edited: boolean;
}

export interface Filter {
  actor?: string;
  bodyId?: string;
  writesOnly: boolean;
}

/** Names a body or else an item. */
export interface Conflict {
  bodyId?: string;
  item?: string;
  property: string;
}

export type Resolution = Conflict & { take: string };

export interface Version {
  version: number;
  bodies: Body[];
}

export interface Edited {
  version: number;
  count: number;
}

export interface HistoryTools {
  get_history: [
    Filter & { limit: number; cursor?: string },
    { calls: RecordedCall[]; nextCursor?: string },
  ];
  compare_versions: [
    { fromVersion: number; toVersion: number; cursor?: string },
    Record<"added" | "removed" | "appearanceChanged" | "fileChanged", string[]> & {
      nextCursor?: string;
    },
  ];
  undo: [{ callIds: string[] }, Edited];
  restore_version: [{ version: number }, Edited];
  fork_scene: [{ newScene: string; atVersion: number }, { scene: string }];
  merge_scene: [{ fromScene: string; resolutions: Resolution[] }, Edited];
}
