/**
 * Runs in the page. Without a GPU, pictures that no test looks at would take most of the processor. So the page has
 * 30 frames a second, and its views do all their work but the shading, which waits for `withPixels`.
 */
export function spareProcessor(): void {
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'drawElements'] as const) {
    const call = gl[name] as (...values: number[]) => void;
    gl[name] = function (...values: number[]) {
      if (window.shading) call.apply(this, values);
    };
  }

  // A test may replace any of these later.
  const [request, wait] = [requestAnimationFrame, setTimeout];
  const waiting = new Map<number, FrameRequestCallback>();
  let requests = 0;
  let isAsked = false;
  function runFrame(nowMs: number): void {
    isAsked = false;
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(nowMs);
      } catch (error) {
        reportError(error);
      }
    }
  }
  window.requestAnimationFrame = (callback) => {
    // Just over a frame of the screen, so that every other one is left out.
    if (!isAsked) wait(() => request(runFrame), 18);
    isAsked = true;
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}

/** Runs in the page. Each page would make all its game's sounds afresh, so the synthesiser's worker seems to answer with silence. */
export function spareSynthesiser(): void {
  const { postMessage } = Worker.prototype;
  // A test may replace it later.
  const wait = setTimeout;
  Worker.prototype.postMessage = function (message, ...rest) {
    // These are birpc's question and answer.
    if (!['synthesise', 'makeSample'].includes(message?.m)) return postMessage.call(this, message, ...rest);
    const data = { t: 's', i: message.i, r: new Float32Array(128) };
    wait(() => this.dispatchEvent(new MessageEvent('message', { data })));
  };
}
