import { paintTexture } from 'hoofbeat/pixi';
import { Sprite, type Texture } from 'pixi.js';
import { cssColour, INK, RED } from './colours.ts';

/** Every picture is painted in a square of this many units, around its centre. */
const SIDE = 32;
export const LABEL_FONT = '700 20px Rubik, sans-serif';

const painted = new Map<string, Texture>();

function picture(name: string, paint: (context: CanvasRenderingContext2D) => void): Sprite {
  const texture =
    painted.get(name) ??
    paintTexture({ width: SIDE, height: SIDE }, (context) => {
      context.translate(SIDE / 2, SIDE / 2);
      Object.assign(context, {
        fillStyle: 'white',
        strokeStyle: cssColour(INK),
        lineCap: 'round',
        lineJoin: 'round',
      });
      paint(context);
    });
  painted.set(name, texture);
  return new Sprite({ texture, anchor: 0.5, width: 1, height: 1 });
}

function fillOval(
  context: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  width: number,
  height = width,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, width / 2, height / 2, 0, 0, 2 * Math.PI);
  context.fill();
}

export const disc = (): Sprite => picture('disc', (context) => fillOval(context, 'white', 0, 0, 31));

export const RING_PIECES = 32;

const arc = (name: string, turns: number, colour: string): Sprite =>
  picture(name, (context) => {
    context.arc(0, 0, 13.5, -Math.PI / 2, (2 * turns - 0.5) * Math.PI);
    Object.assign(context, { strokeStyle: colour, lineWidth: 2.4 }).stroke();
  });

export const ringTrack = (): Sprite => arc('ring track', 1, 'rgb(255 255 255 / 16%)');
/** It starts at the top and runs clockwise. */
export const ringPiece = (): Sprite => arc('ring piece', 1 / RING_PIECES, 'white');

export const glow = (): Sprite =>
  picture('glow', (context) => {
    const gradient = context.createRadialGradient(0, 0, 0, 0, 0, SIDE / 2);
    for (const share of [0, 0.25, 0.5, 0.75, 1])
      gradient.addColorStop(share, `rgb(255 255 255 / ${(1 - share) ** 2})`);
    context.fillStyle = gradient;
    context.fillRect(-SIDE / 2, -SIDE / 2, SIDE, SIDE);
  });

export const label = (text: string): Sprite =>
  picture(`label ${text}`, (context) => {
    Object.assign(context, { font: LABEL_FONT, textAlign: 'center', lineWidth: 4 });
    context.strokeText(text, 0, 7);
    context.fillText(text, 0, 7);
  });

export const apple = (colour: number): Sprite =>
  picture(`apple ${colour}`, (context) => {
    const flesh = new Path2D('M0-7C5-12 13-8 12 1C11 10 6 14 0 12C-6 14-11 10-12 1C-13-8-5-12 0-7Z');
    const leaf = new Path2D('M1-9C2-14 6-15 10-14C9-10 5-8 1-9Z');
    const stem = new Path2D('M0-6Q0-10-2-13');
    context.lineWidth = 3;
    context.stroke(flesh);
    context.stroke(leaf);
    context.fillStyle = cssColour(colour);
    context.fill(flesh);
    context.fillStyle = '#7ab357';
    context.fill(leaf);
    Object.assign(context, { strokeStyle: '#c1694f', lineWidth: 2 }).stroke(stem);
    fillOval(context, 'rgb(255 255 255 / 55%)', -6, -2, 4, 6);
  });

/** Faces look to the right. */
export const face = (mood: 'awake' | 'blinking' | 'dazed'): Sprite =>
  picture(`face ${mood}`, (context) => {
    context.lineWidth = 1.8;
    for (const y of [-6.5, 6.5]) {
      fillOval(context, 'rgb(0 0 0 / 35%)', 11, y / 2.6, 1.8);
      if (mood === 'blinking') {
        context.stroke(new Path2D(`M1 ${y - 4}q4 4 0 8`));
        continue;
      }
      fillOval(context, cssColour(INK), 1.5, y, 12.6);
      fillOval(context, 'white', 1.5, y, 10.6);
      if (mood === 'dazed') context.stroke(new Path2D(`M-1 ${y - 2.5}l5 5m0-5l-5 5`));
      else fillOval(context, cssColour(INK), 3.4, y, 5.8);
    }
  });

export const tongue = (): Sprite =>
  picture('tongue', (context) => {
    Object.assign(context, { strokeStyle: '#f2566b', lineWidth: 2.2 }).stroke(
      new Path2D('M-6 0H7l4-3m-4 3l4 3'),
    );
  });

export const pointer = (): Sprite =>
  picture('pointer', (context) => {
    const arrow = new Path2D('M-10-7H10L0 8Z');
    context.lineWidth = 4;
    context.stroke(arrow);
    context.fill(arrow);
  });

export const stone = (colour: number): Sprite =>
  picture(`stone ${colour}`, (context) => {
    context.fillStyle = '#3c3d3f';
    context.fillRect(-16, -16, SIDE, SIDE);
    context.fillStyle = cssColour(colour);
    context.fillRect(-14, -14, 28, 24);
  });

export const stripe = (): Sprite =>
  picture('stripe', (context) => {
    context.fillStyle = cssColour(RED);
    context.fill(new Path2D('M0-16H16L0 16H-16Z'));
    context.globalAlpha = 0.3;
    context.fillRect(-16, -16, SIDE, SIDE);
  });

/** One pixel a cell, which stays sharp at any size. */
export function checkerboard(size: number): Sprite {
  const name = `checkerboard ${size}`;
  const texture =
    painted.get(name) ??
    paintTexture(
      { width: size, height: size },
      (context) => {
        for (let cell = 0; cell < size * size; cell++) {
          const row = Math.floor(cell / size);
          context.fillStyle = (cell + row) % 2 === 0 ? '#232527' : '#282a2c';
          context.fillRect(cell % size, row, 1, 1);
        }
      },
      1,
    );
  texture.source.scaleMode = 'nearest';
  painted.set(name, texture);
  return new Sprite(texture);
}
