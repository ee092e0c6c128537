import { signal } from "@preact/signals";
import type { Point } from "../engine";

/** Pixels from the board's top left corner. */
export interface Pixel {
  x: number;
  y: number;
}

/** How the board on show, flat or in 3D, relates space to the screen. */
export interface Lens {
  toScreen(point: Point): Pixel;
  /** How far a point is in front of the middle of the puzzle. */
  nearness(point: Point): number;
  /** What lies under a pixel, in the plane that faces the viewer `nearer` in front of `through`. */
  toSpace(pixel: Pixel, through: Point, nearer: number): Point;
  zoom(steps: number): void;
  front(): void;
  /** The flat diagram cannot be turned. */
  turn?(dx: number, dy: number): void;
}

/** Replaced whenever the camera moves or the board changes size. */
export const lens = signal<Lens>();

/** The part of space that a board shows at first. */
export const FRAME = { middle: 1.7, width: 12.4, height: 15.4 };
