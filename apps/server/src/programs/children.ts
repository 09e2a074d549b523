import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';

// A command runs in a shell and may start more processes, so each is ended with all that it has started.

const isWindows = process.platform === 'win32';
const running = new Set<ChildProcessWithoutNullStreams>();

export function startChild(command: string): ChildProcessWithoutNullStreams {
  if (!process.listeners('exit').includes(killAll)) process.on('exit', killAll);
  const child = spawn(command, {
    shell: true,
    // This makes a process group, which Windows does not have.
    detached: !isWindows,
    windowsHide: true,
    // Into a pipe Python would hold its lines back, and on Windows use a code page.
    env: { PYTHONUNBUFFERED: '1', PYTHONUTF8: '1', ...process.env },
  });
  running.add(child);
  return child.once('exit', () => killChild(child));
}

export function killChild(child: ChildProcessWithoutNullStreams): void {
  if (!running.delete(child) || child.pid === undefined) return;
  if (isWindows) {
    if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // All of the group have ended.
  }
}

function killAll(): void {
  for (const child of running) killChild(child);
}
