/** What a process has used, all its threads included. */
import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

export interface Usage {
  /** In seconds. */
  cpu: number;
  /** At the peak. */
  megabytes: number;
}

export function usage(): Usage {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  // On Linux, a child's maxRSS starts at the size of its parent.
  const kilobytes = existsSync(STATUS) ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1]) : maxRSS;
  return { cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: (kilobytes * 1024) / 1e6 };
}
