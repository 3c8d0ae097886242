import { SendwellError } from "@sendwell/core";
import type {
  Inspector,
  MendAction,
  MendPlan,
  MessageChoice,
  MessageFilter,
  PauseScope,
} from "sendwell/inspect";

const MAX_PAGE_SIZE = 500;

/** Everything that the page may send. Each call reads its own fields. */
interface Call {
  filter?: MessageFilter;
  limit?: number;
  cursor?: string;
  id: string;
  windowMs?: number;
  scope: PauseScope;
  which: MessageChoice;
  /** The plan that the person has agreed to. Without it, nothing is changed. */
  agreed?: MendPlan;
}

export function callApi(inspector: Inspector, name: string, call: Call): Promise<unknown> {
  switch (name) {
    case "status":
      return inspector.status();
    case "activity":
      return inspector.activity({ windowMs: call.windowMs });
    case "list":
      return inspector.list(call.filter, {
        limit: Math.min(call.limit ?? MAX_PAGE_SIZE, MAX_PAGE_SIZE),
        cursor: call.cursor,
      });
    case "show":
      return inspector.show(call.id);
    case "pause":
    case "resume":
      return inspector[name](call.scope);
    case "retry":
    case "resolve":
    case "discard":
      return mend(inspector, name, call);
    default:
      throw new SendwellError("not_found", "There is no such call.");
  }
}

/** Answers with a `plan` to agree to, unless the one that was agreed covers it. */
async function mend(inspector: Inspector, action: MendAction, call: Call): Promise<object> {
  const { which, agreed } = call;
  let plan: MendPlan | undefined;
  const report = await inspector[action](which, {
    confirm(found) {
      const isCovered =
        agreed && found.count <= agreed.count && found.mayDuplicate <= agreed.mayDuplicate;
      if (!isCovered) plan = found;
      return !plan;
    },
  });
  return {
    plan,
    changed: report.changed,
    skipped: report.skipped.length,
    reason: report.skipped[0]?.reason,
  };
}
