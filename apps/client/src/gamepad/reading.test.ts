import { expect, test } from 'vitest';
import { AT_REST, type Reading, readGamepad } from './reading.ts';

/** The readings of a stick that passes through these places. */
function follow(...places: [number, number][]): Reading[] {
  let last = AT_REST;
  return places.map((axes) => {
    last = readGamepad({ axes, buttons: [] }, last);
    return last;
  });
}

const tiltsAt = (...places: [number, number][]) => follow(...places).map(({ tilt }) => tilt);

test('drift and the swing of a stick that is let go press nothing', () => {
  expect(tiltsAt([0.3, 0.2], [1, 0], [0.1, 0], [-0.45, 0])).toEqual([
    undefined,
    'tiltRight',
    undefined,
    undefined,
  ]);
});

test('a stick that trembles on a diagonal, or at the edge of its centre, presses once', () => {
  expect(tiltsAt([0.72, -0.68], [0.66, -0.74], [0.45, 0], [0.52, 0])).toEqual(Array(4).fill('tiltRight'));
});

test('a stick that rolls around its rim presses each direction in turn', () => {
  expect(tiltsAt([1, 0], [0.5, 0.85], [-0.85, 0.5], [0, -1])).toEqual([
    'tiltRight',
    'tiltDown',
    'tiltLeft',
    'tiltUp',
  ]);
});

test('a stick on its way back to the centre aims at nothing', () => {
  expect(follow([0.9, 0.4], [0.1, 0.4]).map(({ stick }) => stick)).toEqual([{ x: 0.9, y: 0.4 }, undefined]);
});
