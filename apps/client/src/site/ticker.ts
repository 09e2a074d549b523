/**
 * An interval that a hidden tab still runs once a second. Gives what stops it.
 * Chrome runs timers that timers have set only once a minute there, so each is set by a message.
 */
export function startTicker(everyMs: number, tick: () => void): () => void {
  const { port1, port2 } = new MessageChannel();
  const wait = (): number => window.setTimeout(() => port2.postMessage(null), everyMs);
  port1.onmessage = () => {
    wait();
    tick();
  };
  wait();
  return () => port1.close();
}
