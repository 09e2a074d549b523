export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Shows a board of a fixed size, in the view's own units, at any size on the page. */
export interface Surface {
  /** It takes the pointer's events. */
  element: HTMLElement;
  /** Where a pointer event is, in the view's units. */
  locate(event: { clientX: number; clientY: number }): Point;
}

/** What the board keeps of a surface. */
export interface OpenSurface<Kind extends Surface = Surface> {
  surface: Kind;
  /** Calls `draw`, and shows what it drew. */
  render(draw: () => void): void;
  close(): void;
}

/** A way to draw: `canvasSurface`, `domSurface` or `pixiSurface`. */
export interface SurfaceKind<Kind extends Surface = Surface> {
  /** A picture can be filmed for a clip. Anything else is read out by screen readers. */
  isPicture: boolean;
  /** Does slow setting up now, for a page that is waiting for the network anyway. */
  prepare?(): void;
  open(host: HTMLElement, size: Size): OpenSurface<Kind> | Promise<OpenSurface<Kind>>;
}

export const surfaceOn = (element: HTMLElement, size: Size): Surface => ({
  element,
  locate({ clientX, clientY }) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: ((clientX - left) / width) * size.width, y: ((clientY - top) / height) * size.height };
  },
});

/** Tells the host's width in CSS pixels, now and at each change, until the returned function is called. */
export function watchWidth(host: HTMLElement, onWidth: (cssPx: number) => void): () => void {
  const observer = new ResizeObserver(([entry]) => entry && onWidth(entry.contentRect.width));
  observer.observe(host);
  onWidth(host.clientWidth);
  return () => observer.disconnect();
}

/** Ask on every frame, since moving to another screen changes the pixel ratio with no event. */
export function pixelsFor(size: Size, widthCssPx: number): Size {
  const width = Math.max(1, Math.round(widthCssPx * devicePixelRatio));
  return { width, height: Math.max(1, Math.round((width * size.height) / size.width)) };
}
