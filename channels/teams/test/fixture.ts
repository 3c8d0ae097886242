import { teams } from "../src/index.ts";
import { startFakeTeams } from "./fake/fake-teams.ts";

/** The adapter and its fake platform. */
export const teamsFixture = { start: startFakeTeams, createAdapter: teams };
