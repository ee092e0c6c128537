// How metal and cord look, each as a picture of a lit ball (a matcap). That takes a tiny shader, where
// a reflected room stalls the page for seconds on a computer with no graphics card.

import { CanvasTexture, MeshMatcapMaterial, SRGBColorSpace } from "three";

const SIDE = 128;

type Stops = [share: number, grey: number][];

/** `bands` run from the ball's top to its bottom. `gleam` is the opacity of the lamp's reflection. */
function finish(bands: Stops, gleam: number) {
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  function cover(gradient: CanvasGradient, stops: [number, string][]) {
    for (const stop of stops) gradient.addColorStop(...stop);
    context.fillStyle = gradient;
    context.fillRect(0, 0, 1, 1);
  }
  context.scale(SIDE, SIDE);
  cover(
    context.createLinearGradient(0.2, 0, 0.8, 1),
    bands.map(([share, grey]) => [share, `hsl(0 0% ${grey}%)`]),
  );
  cover(context.createRadialGradient(0.5, 0.5, 0.3, 0.5, 0.5, 0.5), [
    [0, "transparent"],
    [1, "rgb(0 0 0 / 0.55)"],
  ]);
  cover(context.createRadialGradient(0.36, 0.32, 0.04, 0.36, 0.32, 0.26), [
    [0, `rgb(255 255 255 / ${gleam})`],
    [1, "rgb(255 255 255 / 0)"],
  ]);
  const matcap = new CanvasTexture(canvas);
  matcap.colorSpace = SRGBColorSpace;
  return new MeshMatcapMaterial({ matcap });
}

/** A bright sky, a dark horizon and a pale floor. */
export const metalFinish = () =>
  finish(
    [
      [0, 45],
      [0.4, 72],
      [0.52, 58],
      [0.6, 20],
      [0.78, 58],
      [1, 36],
    ],
    1,
  );

export const cordFinish = () =>
  finish(
    [
      [0, 88],
      [0.45, 84],
      [1, 48],
    ],
    0.4,
  );
